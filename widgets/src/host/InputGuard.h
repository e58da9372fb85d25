#pragma once

#include <QWidget>

namespace Flourish {

/// Keeps the user's input from the widgets under a cover, and the cover's strokes from scrollers. Disabling
/// those widgets would do the first too, but they would look disabled through the scratches, and their state
/// is the application's.
///
/// All guards share one filter on the application, so each knows what the others cover.
class InputGuard
{
    Q_DISABLE_COPY_MOVE(InputGuard)

public:
    explicit InputGuard(QWidget &cover)
        : m_cover(cover)
    {
    }
    ~InputGuard() { set(false, nullptr); }

    /// `covered` is null, a widget that the cover is attached to, or the cover itself for its children. Only
    /// a cover that keeps strokes has one. Returns whether it is a new one.
    bool set(bool keepsStrokes, QWidget *covered);

    /// The outermost closed cover over a widget, or over the widget that owns a shortcut or an action.
    static QWidget *coverOver(const QObject *object);

    /// This runs the application's code.
    static void moveFocusFromUnderCovers();

private:
    QWidget &m_cover;
    bool m_keepsStrokes = false;
    QWidget *m_covered = nullptr;
};

} // namespace Flourish
