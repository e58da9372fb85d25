#include <Flourish/PropertyInfo.h>

namespace Flourish {

QString PropertyInfo::toolTip() const
{
    if (!minimum.isValid())
        return description;
    const QString range = QStringLiteral("%1 to %2 %3").arg(minimum.toString(), maximum.toString(), unit);
    return QStringLiteral("%1 Range: %2.").arg(description, range.trimmed());
}

} // namespace Flourish
