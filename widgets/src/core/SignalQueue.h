#pragma once

#include <QMetaMethod>
#include <QObject>

#include <deque>
#include <functional>
#include <map>

namespace Flourish {

/// Holds a widget's signals until its work is done, so that a slot finds it in order and may change or
/// delete it.
class SignalQueue
{
public:
    void attach(QObject *sender) { m_sender = sender; }

    template<class Sender, class... Parameters, class... Arguments>
    void hold(void (Sender::*signal)(Parameters...), const Arguments &...arguments)
    {
        auto emission = [=, sender = static_cast<Sender *>(m_sender)] {
            Q_EMIT(sender->*signal)(arguments...);
        };
        if (m_depth < kMaxDepth)
            m_held.emplace_back(std::move(emission));
        else
            m_postponed[QMetaMethod::fromSignal(signal).methodIndex()] = std::move(emission);
    }

    /// Emits what is held. The widget may be gone afterwards, so this comes last.
    void deliver();
    /// For paint, hover and getters, where Qt or the caller goes on using the widget.
    void deliverLater();

private:
    /// Slots that set off signals that set off slots stop here. The event loop carries on from there,
    /// with the latest of each signal.
    static constexpr int kMaxDepth = 6;

    QObject *m_sender = nullptr;
    std::deque<std::function<void()>> m_held;
    std::map<int, std::function<void()>> m_postponed;
    int m_depth = 0;
    bool m_posted = false;
};

} // namespace Flourish
