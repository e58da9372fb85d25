#include "core/SignalQueue.h"

#include <QPointer>

#include <utility>

namespace Flourish {

void SignalQueue::deliver()
{
    const QPointer<QObject> alive(m_sender);
    ++m_depth;
    while (!m_held.empty()) {
        const auto emission = std::move(m_held.front());
        m_held.pop_front();
        emission();
        if (!alive)
            return;
    }
    --m_depth;
    deliverLater();
}

void SignalQueue::deliverLater()
{
    if ((m_held.empty() && m_postponed.empty()) || std::exchange(m_posted, true))
        return;
    const auto resume = [this] {
        m_posted = false;
        for (auto &[signal, emission] : std::exchange(m_postponed, {}))
            m_held.push_back(std::move(emission));
        deliver();
    };
    QMetaObject::invokeMethod(m_sender, resume, Qt::QueuedConnection);
}

} // namespace Flourish
