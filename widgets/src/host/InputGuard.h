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
    ~InputGuard() { setKeepsStrokes(false); }

    void setKeepsStrokes(bool keepsStrokes);
    /// Only a guard that keeps strokes can be closed. Returns whether it has just closed over the focus.
    bool setClosed(bool isClosed);
    bool isClosed() const { return m_isClosed; }

    /// This runs the application's code.
    static void moveFocusFromUnderCovers();

private:
    QWidget &m_cover;
    bool m_keepsStrokes = false;
    bool m_isClosed = false;
};

} // namespace Flourish
