#pragma once

#include "host/Placement.h"

#include <QPointer>
#include <QWidget>

#include <functional>
#include <optional>

namespace Flourish {

/// Keeps an effect's widget over another one, the target, and deletes it with that.
///
/// The effect sits in a carrier, which hides it from layouts, containers and screen readers. The carrier is a
/// sibling of the target, or a child of the nearest ancestor that has the room which the effect needs.
class Attachment : public QObject
{
    Q_DISABLE_COPY_MOVE(Attachment)

public:
    using Room = std::function<QMargins(QSize)>;

    /// With `area`, the effect lies over that part of the target, and above the target's children.
    Attachment(QWidget &effect, QWidget &target, std::optional<QRect> area, Room roomAround);
    /// Leaves the effect hidden and without a parent, unless the application has given it another.
    ~Attachment() override;

    QWidget &target() const { return m_target; }
    /// In the effect's coordinates.
    QRect subjectArea() const { return m_subjectArea; }
    /// False once the application has taken the effect out.
    bool holdsEffect() const;

    void setMode(Layering mode);
    /// Whether the effect stands in for the target in the tab order. Otherwise it is no part of that.
    void setTakesFocus(bool takesFocus);
    /// Makes more or less room, if the effect now needs that.
    void followRoom();
    void place();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Carrier;

    /// The widget that holds the carrier, and its child that is or holds the target.
    struct Spot
    {
        QWidget *parent;
        QWidget *branch;
        QRect area;
    };

    Spot findSpot(const QMargins &room) const;
    QWidget *widgetAbove(const Spot &spot, bool onlyIfInTheWay) const;
    void stack(const Spot &spot, bool hasRoom);
    void putInTabOrder();
    void updateVisibility();
    void watch(const QWidget *holder);
    void placeLater();

    QWidget &m_effect;
    QWidget &m_target;
    const std::optional<QRect> m_area;
    const Room m_roomAround;
    const quint64 m_serial;              ///< a later effect lies above an earlier one
    const Qt::FocusPolicy m_focusPolicy; ///< the effect's own
    bool m_takesFocus = true;
    Layering m_mode = Layering::Faint;
    Carrier *m_carrier = nullptr;
    QList<QPointer<QWidget>> m_watched;
    QRect m_subjectArea;
    bool m_hidesForeignPixels = false;
    bool m_isPlacing = false;
    bool m_isPlacingLater = false;
};

} // namespace Flourish
