#pragma once

#include <Flourish/EffectWidget.h>

#include <QElapsedTimer>
#include <QHash>
#include <QLabel>
#include <QTimer>

/// Shows frames a second, and the milliseconds for which each keeps the GUI thread busy. It follows every
/// effect that is shown after it was made, and sleeps while they do.
class FrameMeter : public QLabel
{
    Q_OBJECT

public:
    explicit FrameMeter(QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void watch(const Flourish::EffectWidget &effect);
    void report();

    QTimer m_timer;
    QElapsedTimer m_clock;
    QHash<const QObject *, int> m_frames;
    qint64 m_periodStart = 0; ///< nanoseconds, as are the next two
    qint64 m_awakeSince = 0;
    qint64 m_busy = 0;
    bool m_isAwake = true;
};
