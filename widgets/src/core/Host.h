#pragma once

#include <QFont>
#include <QRegion>

namespace Flourish {

/// The place where an effect is shown. Lengths are logical pixels.
struct View
{
    QSize size;
    qreal pixelRatio = 1;
    QFont font;
    Qt::LayoutDirection direction = Qt::LeftToRight;
    QRegion reachableArea;  ///< what the user can see, or can scroll to
    bool isLaidOut = false; ///< until then, `size` says nothing about the size that it will be shown at

    bool operator==(const View &) const = default;
};

/// All that a Player needs of the place where its effect lives.
class Host
{
public:
    virtual View view() const = 0;
    /// Asks for a later call of Player::paint().
    virtual void requestPaint(const QRegion &area) = 0;
    /// Player::status() or Player::isOpaque() may have changed.
    virtual void followStatus() = 0;

protected:
    ~Host() = default;
};

} // namespace Flourish
