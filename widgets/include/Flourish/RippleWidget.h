#pragma once

#include <Flourish/EffectWidget.h>

#include <QPixmap>

namespace Flourish {

class RippleEffect;

/// A picture under clear water that ripples at a click, a drag, a call, or in the rain.
class FLOURISH_EXPORT RippleWidget : public EffectWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(QPixmap image READ image WRITE setImage RESET resetImage NOTIFY imageChanged)
    Q_PROPERTY(Qt::AspectRatioMode aspectRatioMode READ aspectRatioMode WRITE setAspectRatioMode
               RESET resetAspectRatioMode NOTIFY aspectRatioModeChanged)
    Q_PROPERTY(qreal dropRadius READ dropRadius WRITE setDropRadius RESET resetDropRadius
               NOTIFY dropRadiusChanged)
    Q_PROPERTY(qreal dropStrength READ dropStrength WRITE setDropStrength RESET resetDropStrength
               NOTIFY dropStrengthChanged)
    Q_PROPERTY(qreal refraction READ refraction WRITE setRefraction RESET resetRefraction
               NOTIFY refractionChanged)
    Q_PROPERTY(qreal shading READ shading WRITE setShading RESET resetShading NOTIFY shadingChanged)
    Q_PROPERTY(qreal waveSpeed READ waveSpeed WRITE setWaveSpeed RESET resetWaveSpeed NOTIFY waveSpeedChanged)
    Q_PROPERTY(int fadeDuration READ fadeDuration WRITE setFadeDuration RESET resetFadeDuration
               NOTIFY fadeDurationChanged)
    Q_PROPERTY(qreal rainRate READ rainRate WRITE setRainRate RESET resetRainRate NOTIFY rainRateChanged)
    Q_PROPERTY(bool rippleOnHover READ rippleOnHover WRITE setRippleOnHover RESET resetRippleOnHover
               NOTIFY rippleOnHoverChanged)
    Q_PROPERTY(QColor tintColor READ tintColor WRITE setTintColor RESET resetTintColor
               NOTIFY tintColorChanged)
    // clang-format on

public:
    explicit RippleWidget(QWidget *parent = nullptr);

    QPixmap image() const;
    void resetImage() { restoreDefault("image"); }

    Qt::AspectRatioMode aspectRatioMode() const;
    void setAspectRatioMode(Qt::AspectRatioMode mode);
    void resetAspectRatioMode() { restoreDefault("aspectRatioMode"); }

    qreal dropRadius() const;
    void setDropRadius(qreal radius);
    void resetDropRadius() { restoreDefault("dropRadius"); }

    qreal dropStrength() const;
    void setDropStrength(qreal strength);
    void resetDropStrength() { restoreDefault("dropStrength"); }

    qreal refraction() const;
    void setRefraction(qreal refraction);
    void resetRefraction() { restoreDefault("refraction"); }

    qreal shading() const;
    void setShading(qreal shading);
    void resetShading() { restoreDefault("shading"); }

    qreal waveSpeed() const;
    void setWaveSpeed(qreal pixelsPerSecond);
    void resetWaveSpeed() { restoreDefault("waveSpeed"); }

    int fadeDuration() const;
    void setFadeDuration(int milliseconds);
    void resetFadeDuration() { restoreDefault("fadeDuration"); }

    qreal rainRate() const;
    void setRainRate(qreal dropsPerSecond);
    void resetRainRate() { restoreDefault("rainRate"); }

    bool rippleOnHover() const;
    void setRippleOnHover(bool enabled);
    void resetRippleOnHover() { restoreDefault("rippleOnHover"); }

    QColor tintColor() const;
    void setTintColor(const QColor &color);
    void resetTintColor() { restoreDefault("tintColor"); }

    /// Where the picture lies. It may reach beyond the widget.
    QRectF pictureRect() const;

public Q_SLOTS:
    void setImage(const QPixmap &image);
    /// Shows a copy of the frame instead of `image`, until the next frame, a null one, or setImage().
    void setVideoFrame(const QImage &frame);
    void addDrop(const QPointF &position);
    void addCustomDrop(const QPointF &position, qreal radius, qreal strength);
    void addRandomDrop();
    /// Flattens the water at once.
    void calm();

Q_SIGNALS:
    void imageChanged(const QPixmap &image);
    void aspectRatioModeChanged(Qt::AspectRatioMode mode);
    void dropRadiusChanged(qreal radius);
    void dropStrengthChanged(qreal strength);
    void refractionChanged(qreal refraction);
    void shadingChanged(qreal shading);
    void waveSpeedChanged(qreal pixelsPerSecond);
    void fadeDurationChanged(int milliseconds);
    void rainRateChanged(qreal dropsPerSecond);
    void rippleOnHoverChanged(bool enabled);
    void tintColorChanged(const QColor &color);

private:
    RippleEffect *const d;
};

} // namespace Flourish
