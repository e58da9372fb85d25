#include "core/Log.h"

#include <algorithm>
#include <cmath>

namespace Flourish {

Q_LOGGING_CATEGORY(logCategory, "flourish")

void warnRefused(const QObject &widget, const char *member, const char *reason)
{
    qCWarning(logCategory, "%s: refused a value for %s: %s", widget.metaObject()->className(), member,
              reason);
}

bool acceptFinite(const QObject &widget, const char *member, std::initializer_list<qreal> values)
{
    const bool finite = std::all_of(values.begin(), values.end(), [](qreal v) { return std::isfinite(v); });
    if (!finite)
        warnRefused(widget, member, kNotFinite);
    return finite;
}

} // namespace Flourish
