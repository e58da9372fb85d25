#pragma once

#include <Flourish/EffectWidget.h>

#include <QPixmap>

namespace Flourish {

class FireEffect;

/// Flames that rise from the bottom edge, or from a text or a picture, on any background.
class FLOURISH_EXPORT FireWidget : public EffectWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(qreal flameHeightRatio READ flameHeightRatio WRITE setFlameHeightRatio
               RESET resetFlameHeightRatio NOTIFY flameHeightRatioChanged)
    Q_PROPERTY(qreal intensity READ intensity WRITE setIntensity RESET resetIntensity NOTIFY intensityChanged)
    Q_PROPERTY(qreal wind READ wind WRITE setWind RESET resetWind NOTIFY windChanged)
    Q_PROPERTY(qreal turbulence READ turbulence WRITE setTurbulence RESET resetTurbulence
               NOTIFY turbulenceChanged)
    Q_PROPERTY(qreal sparks READ sparks WRITE setSparks RESET resetSparks NOTIFY sparksChanged)
    Q_PROPERTY(FlameStyle flameStyle READ flameStyle WRITE setFlameStyle RESET resetFlameStyle
               NOTIFY flameStyleChanged)
    Q_PROPERTY(QColor coreColor READ coreColor WRITE setCoreColor RESET resetCoreColor
               NOTIFY coreColorChanged)
    Q_PROPERTY(QColor flameColor READ flameColor WRITE setFlameColor RESET resetFlameColor
               NOTIFY flameColorChanged)
    Q_PROPERTY(QColor tipColor READ tipColor WRITE setTipColor RESET resetTipColor NOTIFY tipColorChanged)
    Q_PROPERTY(bool burning READ isBurning WRITE setBurning RESET resetBurning NOTIFY burningChanged)
    Q_PROPERTY(QString fuelText READ fuelText WRITE setFuelText RESET resetFuelText NOTIFY fuelTextChanged)
    Q_PROPERTY(QPixmap fuelImage READ fuelImage WRITE setFuelImage RESET resetFuelImage
               NOTIFY fuelImageChanged)
    // clang-format on

public:
    enum FlameStyle {
        Natural, ///< in coreColor, flameColor and tipColor
        Classic, ///< the fixed colours of the traditional demo fire
    };
    Q_ENUM(FlameStyle)

    explicit FireWidget(QWidget *parent = nullptr);

    qreal flameHeightRatio() const;
    void setFlameHeightRatio(qreal ratio);
    void resetFlameHeightRatio() { restoreDefault("flameHeightRatio"); }

    qreal intensity() const;
    void setIntensity(qreal intensity);
    void resetIntensity() { restoreDefault("intensity"); }

    qreal wind() const;
    void setWind(qreal wind);
    void resetWind() { restoreDefault("wind"); }

    qreal turbulence() const;
    void setTurbulence(qreal turbulence);
    void resetTurbulence() { restoreDefault("turbulence"); }

    qreal sparks() const;
    void setSparks(qreal amount);
    void resetSparks() { restoreDefault("sparks"); }

    FlameStyle flameStyle() const;
    void setFlameStyle(FlameStyle style);
    void resetFlameStyle() { restoreDefault("flameStyle"); }

    QColor coreColor() const;
    void setCoreColor(const QColor &color);
    void resetCoreColor() { restoreDefault("coreColor"); }

    QColor flameColor() const;
    void setFlameColor(const QColor &color);
    void resetFlameColor() { restoreDefault("flameColor"); }

    QColor tipColor() const;
    void setTipColor(const QColor &color);
    void resetTipColor() { restoreDefault("tipColor"); }

    bool isBurning() const;
    void resetBurning() { restoreDefault("burning"); }

    QString fuelText() const;
    void resetFuelText() { restoreDefault("fuelText"); }

    QPixmap fuelImage() const;
    void setFuelImage(const QPixmap &image);
    void resetFuelImage() { restoreDefault("fuelImage"); }

public Q_SLOTS:
    void setIntensityPercent(int percent);
    void setBurning(bool burning);
    void setFuelText(const QString &text);
    void ignite();
    void extinguish();

Q_SIGNALS:
    /// The last flame has died.
    void extinguished();
    void flameHeightRatioChanged(qreal ratio);
    void intensityChanged(qreal intensity);
    void windChanged(qreal wind);
    void turbulenceChanged(qreal turbulence);
    void sparksChanged(qreal amount);
    void flameStyleChanged(Flourish::FireWidget::FlameStyle style);
    void coreColorChanged(const QColor &color);
    void flameColorChanged(const QColor &color);
    void tipColorChanged(const QColor &color);
    void burningChanged(bool burning);
    void fuelTextChanged(const QString &text);
    void fuelImageChanged(const QPixmap &image);

private:
    FireEffect *const d;
};

} // namespace Flourish
