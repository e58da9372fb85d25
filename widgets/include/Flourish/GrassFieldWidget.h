#pragma once

#include <Flourish/EffectWidget.h>

#include <QPixmap>

namespace Flourish {

class GrassEffect;

/// A meadow that sways in the wind and gives way to the pointer, under a drifting sky or on any background.
class FLOURISH_EXPORT GrassFieldWidget : public EffectWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(qreal density READ density WRITE setDensity RESET resetDensity NOTIFY densityChanged)
    Q_PROPERTY(int bladeCount READ bladeCount NOTIFY bladeCountChanged STORED false DESIGNABLE false)
    Q_PROPERTY(qreal bladeHeightRatio READ bladeHeightRatio WRITE setBladeHeightRatio
               RESET resetBladeHeightRatio NOTIFY bladeHeightRatioChanged)
    Q_PROPERTY(qreal heightVariation READ heightVariation WRITE setHeightVariation RESET resetHeightVariation
               NOTIFY heightVariationChanged)
    Q_PROPERTY(qreal bladeWidth READ bladeWidth WRITE setBladeWidth RESET resetBladeWidth
               NOTIFY bladeWidthChanged)
    Q_PROPERTY(QColor rootColor READ rootColor WRITE setRootColor RESET resetRootColor
               NOTIFY rootColorChanged)
    Q_PROPERTY(QColor tipColor READ tipColor WRITE setTipColor RESET resetTipColor NOTIFY tipColorChanged)
    Q_PROPERTY(qreal wind READ wind WRITE setWind RESET resetWind NOTIFY windChanged)
    Q_PROPERTY(qreal sway READ sway WRITE setSway RESET resetSway NOTIFY swayChanged)
    Q_PROPERTY(qreal gustiness READ gustiness WRITE setGustiness RESET resetGustiness NOTIFY gustinessChanged)
    Q_PROPERTY(bool skyVisible READ isSkyVisible WRITE setSkyVisible RESET resetSkyVisible
               NOTIFY skyVisibleChanged)
    Q_PROPERTY(QPixmap skyImage READ skyImage WRITE setSkyImage RESET resetSkyImage NOTIFY skyImageChanged)
    Q_PROPERTY(qreal skySpeed READ skySpeed WRITE setSkySpeed RESET resetSkySpeed NOTIFY skySpeedChanged)
    Q_PROPERTY(PointerMode pointerMode READ pointerMode WRITE setPointerMode RESET resetPointerMode
               NOTIFY pointerModeChanged)
    // clang-format on

public:
    enum PointerMode {
        Part,   ///< blades give way and spring back
        Follow, ///< blades point at the pointer
    };
    Q_ENUM(PointerMode)

    explicit GrassFieldWidget(QWidget *parent = nullptr);

    qreal density() const;
    void setDensity(qreal bladesPer100Pixels);
    void resetDensity() { restoreDefault("density"); }

    int bladeCount() const;

    qreal bladeHeightRatio() const;
    void setBladeHeightRatio(qreal ratio);
    void resetBladeHeightRatio() { restoreDefault("bladeHeightRatio"); }

    qreal heightVariation() const;
    void setHeightVariation(qreal variation);
    void resetHeightVariation() { restoreDefault("heightVariation"); }

    qreal bladeWidth() const;
    void setBladeWidth(qreal width);
    void resetBladeWidth() { restoreDefault("bladeWidth"); }

    QColor rootColor() const;
    void setRootColor(const QColor &color);
    void resetRootColor() { restoreDefault("rootColor"); }

    QColor tipColor() const;
    void setTipColor(const QColor &color);
    void resetTipColor() { restoreDefault("tipColor"); }

    qreal wind() const;
    void setWind(qreal wind);
    void resetWind() { restoreDefault("wind"); }

    qreal sway() const;
    void setSway(qreal sway);
    void resetSway() { restoreDefault("sway"); }

    qreal gustiness() const;
    void setGustiness(qreal gustiness);
    void resetGustiness() { restoreDefault("gustiness"); }

    bool isSkyVisible() const;
    void setSkyVisible(bool visible);
    void resetSkyVisible() { restoreDefault("skyVisible"); }

    QPixmap skyImage() const;
    void setSkyImage(const QPixmap &image);
    void resetSkyImage() { restoreDefault("skyImage"); }

    qreal skySpeed() const;
    void setSkySpeed(qreal pixelsPerSecond);
    void resetSkySpeed() { restoreDefault("skySpeed"); }

    PointerMode pointerMode() const;
    void setPointerMode(PointerMode mode);
    void resetPointerMode() { restoreDefault("pointerMode"); }

public Q_SLOTS:
    /// Sends one gust across the field, with the wind.
    void gust();

Q_SIGNALS:
    void densityChanged(qreal bladesPer100Pixels);
    void bladeCountChanged(int count);
    void bladeHeightRatioChanged(qreal ratio);
    void heightVariationChanged(qreal variation);
    void bladeWidthChanged(qreal width);
    void rootColorChanged(const QColor &color);
    void tipColorChanged(const QColor &color);
    void windChanged(qreal wind);
    void swayChanged(qreal sway);
    void gustinessChanged(qreal gustiness);
    void skyVisibleChanged(bool visible);
    void skyImageChanged(const QPixmap &image);
    void skySpeedChanged(qreal pixelsPerSecond);
    void pointerModeChanged(Flourish::GrassFieldWidget::PointerMode mode);

private:
    GrassEffect *const d;
};

} // namespace Flourish
