#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace Flourish {

/// Lets an effect be painted above a widget's children, on one more child that stays on top.
///
/// The application can see that child, and may hide, move or delete it along with its own. It is then put
/// right or made anew. It is never deleted here, because the application may hold a pointer to it.
class Overlay : public QObject
{
public:
    enum Mode {
        Hidden,
        Faint,    ///< the children can be seen through it, and get the mouse
        Covering, ///< the children get the mouse
        Blocking, ///< the mouse goes to the parent instead
    };
    /// The region and the painter are in the parent's coordinates.
    using Paint = std::function<void(QPainter &, const QRegion &)>;

    Overlay(QWidget &parent, Paint paint);

    void setMode(Mode mode);
    /// False while there are no children to lie above, and in Qt Designer, where they have to be selected.
    bool isShown() const { return m_isNeeded && isIntact(); }
    /// May be null unless it is shown.
    QWidget *widget() const { return m_widget; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void watch(QWidget &widget);
    void noteNativeWindow(QWidget &widget);
    bool paintOver(QWidget &widget, const QRegion &region);
    QWidget *topChild(const QWidget *except = nullptr) const;
    bool isIntact() const;
    void arrange();
    void arrangeLater();
    void putOnTop();

    QWidget &m_parent;
    Paint m_paint;
    Mode m_mode = Hidden;
    QPointer<QWidget> m_widget;
    bool m_isNeeded = false;
    bool m_isArranging = false;
    bool m_isArrangingLater = false;
    bool m_hasNativeChild = false;
    bool m_hasForeignPixels =
        false; ///< a child paints past Qt's backing store, so nothing can show it through
};

} // namespace Flourish
