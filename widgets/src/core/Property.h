#pragma once

#include <Flourish/PropertyInfo.h>

#include <QColor>
#include <QMetaEnum>
#include <QPixmap>
#include <QRectF>

#include <algorithm>
#include <map>
#include <string_view>
#include <type_traits>
#include <utility>

namespace Flourish {

using PropertyTable = std::map<std::string_view, PropertyInfo>;

/// What a change of a property does. Each includes the ones before it.
enum class Impact {
    Behavior, ///< it shows only in what happens later
    Picture,  ///< it can alter the present frame, or set a resting effect in motion
    Restart,
};

template<class T>
struct Range
{
    T minimum;
    T maximum;
    const char *unit = "";
};

inline constexpr Range<qreal> kShare{0, 1};
inline constexpr Range<qreal> kLeftToRight{-1, 1};

/// Why a value cannot be taken, or null if it can.
const char *objectionTo(qreal value);
const char *objectionTo(const QRectF &value);
const char *objectionTo(const QColor &value);
const char *objectionTo(const QString &value);
const char *objectionTo(const QStringList &value);

template<class T>
const char *objectionTo([[maybe_unused]] const T &value)
{
    if constexpr (std::is_enum_v<T>)
        return QMetaEnum::fromType<T>().valueToKey(value) ? nullptr : "it is not a value of the enum";
    return nullptr;
}

/// A property's value and its row in the class's table. An effect declares one member for each. A test
/// checks that the public headers and the manual say the same.
template<class T>
class Property
{
public:
    Property(PropertyTable &table, const char *name, const T &initial, const char *description,
             Impact impact = Impact::Picture)
        : m_name(name)
        , m_impact(impact)
        , m_value(initial)
        , m_info(table[name])
    {
        m_info.defaultValue = QVariant::fromValue(initial);
        m_info.description = QString::fromUtf8(description);
    }

    Property(PropertyTable &table, const char *name, T initial, Range<T> range, const char *description,
             Impact impact = Impact::Picture)
        : Property(table, name, initial, description, impact)
    {
        m_info.minimum = range.minimum;
        m_info.maximum = range.maximum;
        m_info.unit = QString::fromUtf8(range.unit);
    }

    const T &operator()() const { return m_value; }
    const char *name() const { return m_name; }
    Impact impact() const { return m_impact; }

    T clamped(T value) const
    {
        return std::clamp(value, m_info.minimum.value<T>(), m_info.maximum.value<T>());
    }

    /// Takes the value, clamped to the range. Returns whether that changed anything.
    bool assign(T value)
    {
        if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>)
            value = clamped(value);
        if (isSame(value))
            return false;
        m_value = std::move(value);
        return true;
    }

private:
    bool isSame(const T &value) const
    {
        if constexpr (std::is_same_v<T, QPixmap>)
            return value.cacheKey() == m_value.cacheKey() || (value.isNull() && m_value.isNull());
        else
            return value == m_value;
    }

    const char *m_name;
    Impact m_impact;
    T m_value;
    PropertyInfo &m_info;
};

/// How a picture is placed.
class AspectRatioProperty : public Property<Qt::AspectRatioMode>
{
public:
    explicit AspectRatioProperty(PropertyTable &table)
        : Property(
            table, "aspectRatioMode", Qt::KeepAspectRatioByExpanding,
            "Whether a picture fills the widget, fits inside it, or is stretched. It is always centered.")
    {
    }
};

/// A picture property, which effects read as a QImage.
class PictureProperty : public Property<QPixmap>
{
public:
    PictureProperty(PropertyTable &table, const char *name, const char *description)
        : Property(table, name, {}, description)
    {
    }

    /// Its cacheKey() lasts as long as the picture does, which toImage() does not promise.
    const QImage &image() const
    {
        if (std::exchange(m_imageKey, (*this)().cacheKey()) != (*this)().cacheKey())
            m_image = (*this)().toImage();
        return m_image;
    }

private:
    mutable qint64 m_imageKey = 0;
    mutable QImage m_image;
};

} // namespace Flourish
