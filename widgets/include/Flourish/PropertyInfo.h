#pragma once

#include <Flourish/Export.h>

#include <QString>
#include <QVariant>

#include <memory>

namespace Flourish {

/// What an editor needs to know about a property. EffectWidget::propertyInfo() makes it.
///
/// ```cpp
/// #include <Flourish/FireWidget.h>
/// #include <QDoubleSpinBox>
///
/// const Flourish::PropertyInfo info = Flourish::FireWidget().propertyInfo("wind");
/// auto *box = new QDoubleSpinBox(parent);
/// box->setRange(info.minimum.toDouble(), info.maximum.toDouble());
/// box->setToolTip(info.toolTip());
/// ```
struct FLOURISH_EXPORT PropertyInfo
{
    QVariant minimum;      ///< only for numbers
    QVariant maximum;      ///< only for numbers
    QVariant defaultValue; ///< what RESET restores
    QString unit;          ///< such as "px" or "ms"; empty for shares and plain numbers
    QString description;   ///< a sentence or two, in English

    /// False for a name that is not one of Flourish's properties.
    bool isValid() const { return defaultValue.isValid(); }
    /// The description, with the range and unit of a number.
    QString toolTip() const;

private:
    // Room for later releases to add to it, with no change of its size.
    struct Extension;
    std::shared_ptr<const Extension> m_extension;
};

} // namespace Flourish
