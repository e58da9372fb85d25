#pragma once

#include "core/Effect.h"

#include <map>
#include <utility>

namespace Flourish {

/// Knows where the mouse and each finger are, and turns their moves into an effect's inputs.
class Pointers
{
public:
    /// Qt numbers fingers from 0.
    static constexpr int kMouse = -1;

    void press(int id, QPointF position);
    /// This and release() do nothing for a pointer that is not down.
    void drag(int id, QPointF position);
    void release(int id);
    void releaseFingers();
    void hover(QPointF position);
    void leave();

    bool isEmpty() const { return m_strokes.empty() && !m_hover; }
    bool isDown(int id) const { return m_strokes.contains(id); }
    bool hasFingers() const { return m_strokes.upper_bound(kMouse) != m_strokes.end(); }
    std::vector<QPointF> positions() const;
    std::vector<Input> takeInputs() { return std::exchange(m_inputs, {}); }

private:
    std::map<int, QPointF> m_strokes;
    std::optional<QPointF> m_hover;
    std::vector<Input> m_inputs;
};

} // namespace Flourish
