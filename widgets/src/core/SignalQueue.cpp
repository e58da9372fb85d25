#include "core/SignalQueue.h"

#include <QPointer>
#include <QScopeGuard>

#include <utility>

namespace Flourish {
namespace {

/// Slots that set off signals that set off slots stop here, and the event loop carries on.
constexpr int kMostRounds = 6;

} // namespace

void SignalQueue::addSignal(std::function<void()> emission, int key)
{
    // What the application blocks must not come later. Emitted now, it reaches nobody.
    if (m_sender.signalsBlocked()) {
        emission();
        return;
    }
    if (key != kNoKey)
        std::erase_if(m_waiting, [key](const Task &waiting) { return waiting.key == key; });
    m_waiting.push_back({std::move(emission), key});
}

void SignalQueue::deliver()
{
    // Nor must a QSignalBlocker swallow what was waiting before it.
    if (m_sender.signalsBlocked())
        deliverLater();
    else
        runTasks();
}

void SignalQueue::deliverLater()
{
    if (m_isDelivering || m_waiting.empty() || std::exchange(m_isPosted, true))
        return;
    const auto resume = [this] {
        m_isPosted = false;
        runTasks();
    };
    QMetaObject::invokeMethod(&m_context, resume, Qt::QueuedConnection);
}

void SignalQueue::runTasks()
{
    if (m_isDelivering || m_waiting.empty())
        return;
    const QPointer<QObject> alive(&m_context);
    m_isDelivering = true;
    const auto finish = qScopeGuard([&] {
        if (alive) {
            m_isDelivering = false;
            deliverLater();
        }
    });
    for (int round = 0; round < kMostRounds; ++round) {
        for (std::size_t left = m_waiting.size(); left > 0 && !m_waiting.empty(); --left) {
            const Task task = std::move(m_waiting.front());
            m_waiting.pop_front();
            task.run();
            if (!alive)
                return;
        }
    }
}

} // namespace Flourish
