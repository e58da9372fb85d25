#pragma once

#include <QWidget>

#include <functional>

namespace Flourish {

class KeyboardGuard;

/// A widget that stays above a card's children. It paints the cover over them and takes their mouse
/// events, which then go on to the card. While the card has no children it is hidden.
class CoverOverlay : public QWidget
{
    Q_OBJECT

public:
    using Paint = std::function<void(const QRegion &)>;

    CoverOverlay(QWidget *card, Paint paint);
    /// Whether the card has child widgets to be covered.
    static bool isWantedOn(const QWidget &card);

    /// The card passes on all its events.
    void follow(const QEvent &event);
    bool isInUse() const { return !isHidden(); }
    /// Whether children are kept from the mouse, the keyboard and shortcuts.
    void setBlocking(bool blocking);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    Paint m_paint;
    KeyboardGuard *m_guard;
    bool m_wantsBlocking = true;
};

} // namespace Flourish
