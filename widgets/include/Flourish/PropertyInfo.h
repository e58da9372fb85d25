#pragma once

#include <Flourish/Export.h>

#include <QString>
#include <QVariant>

namespace Flourish {

/// What an editor needs to know about a property.
struct FLOURISH_EXPORT PropertyInfo
{
    QVariant minimum;      ///< only for numbers
    QVariant maximum;      ///< only for numbers
    QVariant defaultValue; ///< what RESET restores
    QString unit;          ///< such as "px" or "ms"; empty for shares and plain numbers
    QString description;   ///< a sentence or two, in English

    bool isValid() const { return defaultValue.isValid(); }
    /// The description, with the range and unit of a number.
    QString toolTip() const;
};

} // namespace Flourish
