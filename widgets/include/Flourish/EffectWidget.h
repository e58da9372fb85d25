#pragma once

#include <Flourish/Export.h>
#include <Flourish/PropertyInfo.h>

#include <QColor>
#include <QImage>
#include <QWidget>

#include <memory>

namespace Flourish {

class Effect;
class Player;
class WidgetHost;

/// What all Flourish widgets share: the clock, the frame, the background and pointer input.
///
/// Lengths are logical pixels and durations are milliseconds of effect time. A number out of range is
/// clamped; NaN and infinity are refused with a warning. propertyInfo() describes each property.
class FLOURISH_EXPORT EffectWidget : public QWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(bool running READ isRunning WRITE setRunning RESET resetRunning NOTIFY runningChanged)
    Q_PROPERTY(int frameRate READ frameRate WRITE setFrameRate RESET resetFrameRate NOTIFY frameRateChanged)
    Q_PROPERTY(qreal timeScale READ timeScale WRITE setTimeScale RESET resetTimeScale NOTIFY timeScaleChanged)
    Q_PROPERTY(qreal renderScale READ renderScale WRITE setRenderScale RESET resetRenderScale
               NOTIFY renderScaleChanged)
    Q_PROPERTY(uint seed READ seed WRITE setSeed RESET resetSeed NOTIFY seedChanged)
    Q_PROPERTY(bool interactive READ isInteractive WRITE setInteractive RESET resetInteractive
               NOTIFY interactiveChanged)
    Q_PROPERTY(QColor backgroundColor READ backgroundColor WRITE setBackgroundColor RESET resetBackgroundColor
               NOTIFY backgroundColorChanged)
    Q_PROPERTY(bool idle READ isIdle NOTIFY idleChanged STORED false DESIGNABLE false)
    // clang-format on

public:
    ~EffectWidget() override;

    bool isRunning() const;
    void resetRunning() { restoreDefault("running"); }

    int frameRate() const;
    void setFrameRate(int framesPerSecond);
    void resetFrameRate() { restoreDefault("frameRate"); }

    qreal timeScale() const;
    void setTimeScale(qreal scale);
    void resetTimeScale() { restoreDefault("timeScale"); }

    qreal renderScale() const;
    void setRenderScale(qreal scale);
    void resetRenderScale() { restoreDefault("renderScale"); }

    uint seed() const;
    void setSeed(uint seed);
    void resetSeed() { restoreDefault("seed"); }

    bool isInteractive() const;
    void setInteractive(bool interactive);
    void resetInteractive() { restoreDefault("interactive"); }

    QColor backgroundColor() const;
    void setBackgroundColor(const QColor &color);
    void resetBackgroundColor() { restoreDefault("backgroundColor"); }

    /// True while nothing is left to move.
    bool isIdle() const;

    /// A copy of the present frame: premultiplied, without child widgets. The widget need not be shown.
    QImage currentImage() const;

    /// The range, default and unit of a Flourish property. For any other name it is not valid.
    PropertyInfo propertyInfo(const char *name) const;

    /// The threads that all effects share, the GUI thread included.
    static int maxThreadCount();
    static void setMaxThreadCount(int count);

    QSize sizeHint() const override;

public Q_SLOTS:
    void setRunning(bool running);
    void start();
    void stop();
    /// Moves effect time on, by up to a minute a call, whether the widget is shown, hidden or stopped.
    void advance(qreal milliseconds);
    /// Starts the animation afresh. Properties and the user's scratches stay.
    void restart();

Q_SIGNALS:
    void frameChanged();
    void runningChanged(bool running);
    void frameRateChanged(int framesPerSecond);
    void timeScaleChanged(qreal scale);
    void renderScaleChanged(qreal scale);
    void seedChanged(uint seed);
    void interactiveChanged(bool interactive);
    void backgroundColorChanged(const QColor &color);
    void idleChanged(bool idle);

protected:
    /// For Flourish's own widgets: Effect and Player are private to the library.
    EffectWidget(std::unique_ptr<Effect> effect, QWidget *parent);
    Effect *effect() const;
    Player &player() const;
    void restoreDefault(const char *name);

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    friend class WidgetHost;
    const std::unique_ptr<WidgetHost> m_host;
};

} // namespace Flourish
