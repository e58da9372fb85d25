#include "host/Pointers.h"

namespace Flourish {

void Pointers::press(int id, QPointF position)
{
    release(id);
    m_strokes[id] = position;
    m_inputs.push_back({Input::Press, {position, position}});
}

void Pointers::drag(int id, QPointF position)
{
    if (const auto stroke = m_strokes.find(id); stroke != m_strokes.end())
        m_inputs.push_back({Input::Drag, {std::exchange(stroke->second, position), position}});
}

void Pointers::release(int id)
{
    if (const auto stroke = m_strokes.extract(id))
        m_inputs.push_back({Input::Release, {stroke.mapped(), stroke.mapped()}});
}

void Pointers::releaseFingers()
{
    while (hasFingers())
        release(m_strokes.rbegin()->first);
}

void Pointers::hover(QPointF position)
{
    // A drag brings hover events as well as mouse events; it counts once.
    if (!isDown(kMouse))
        m_inputs.push_back({Input::Hover, {m_hover.value_or(position), position}});
    m_hover = position;
}

void Pointers::leave()
{
    if (const auto last = std::exchange(m_hover, std::nullopt))
        m_inputs.push_back({Input::Leave, {*last, *last}});
}

std::vector<QPointF> Pointers::positions() const
{
    std::vector<QPointF> result;
    if (m_hover && !isDown(kMouse))
        result.push_back(*m_hover);
    for (const auto &[id, position] : m_strokes)
        result.push_back(position);
    return result;
}

} // namespace Flourish
