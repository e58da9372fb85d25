#include "core/Property.h"

#include "core/Log.h"

#include <cmath>

namespace Flourish {

const char *objectionTo(qreal value)
{
    return std::isfinite(value) ? nullptr : kNotFinite;
}

const char *objectionTo(const QRectF &value)
{
    return objectionTo(value.right() + value.bottom());
}

const char *objectionTo(const QColor &value)
{
    return value.isValid() ? nullptr : "it is not a valid color";
}

const char *objectionTo(const QString &value)
{
    return value.size() <= 20'000 ? nullptr : "it is longer than 20000 characters";
}

const char *objectionTo(const QStringList &value)
{
    for (const QString &text : value) {
        if (const char *objection = objectionTo(text))
            return objection;
    }
    return nullptr;
}

} // namespace Flourish
