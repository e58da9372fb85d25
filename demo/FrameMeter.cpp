#include "FrameMeter.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

#include <algorithm>
#include <utility>

FrameMeter::FrameMeter(QWidget *parent)
    : QLabel(parent)
{
    m_clock.start();
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &FrameMeter::report);

    // Some dispatchers emit awake() only after the events, so the first event marks the start.
    QCoreApplication::instance()->installEventFilter(this);
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this, [this] {
        if (std::exchange(m_isAwake, false))
            m_busy += m_clock.nsecsElapsed() - m_awakeSince;
    });
}

bool FrameMeter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Polish) {
        if (const auto *effect = qobject_cast<Flourish::EffectWidget *>(watched))
            watch(*effect);
    }
    if (!std::exchange(m_isAwake, true))
        m_awakeSince = m_clock.nsecsElapsed();
    return false;
}

void FrameMeter::watch(const Flourish::EffectWidget &effect)
{
    connect(&effect, &Flourish::EffectWidget::frameChanged, this, [this, &effect] {
        if (!m_timer.isActive()) {
            m_timer.start();
            m_periodStart = m_awakeSince = m_clock.nsecsElapsed();
            m_busy = 0;
        }
        ++m_frames[&effect];
    });
}

void FrameMeter::report()
{
    const qint64 now = m_clock.nsecsElapsed();
    const auto period = qreal(now - std::exchange(m_periodStart, now));
    const auto busy = qreal(std::exchange(m_busy, 0) + now - std::exchange(m_awakeSince, now));
    if (m_frames.isEmpty()) {
        setText(tr("Idle: no frames"));
        m_timer.stop();
        return;
    }
    const int frames = *std::max_element(m_frames.cbegin(), m_frames.cend());
    setText(tr("%1 frames a second, %2 ms each")
                .arg(qRound(frames * 1e9 / period))
                .arg(busy / 1e6 / frames, 0, 'f', 1));
    m_frames.clear();
}
