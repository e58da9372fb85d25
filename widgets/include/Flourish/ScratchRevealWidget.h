#pragma once

#include <Flourish/EffectWidget.h>

#include <QPixmap>

namespace Flourish {

class ScratchEffect;

/// A cover of foil, mist or a picture that the user scratches off a picture or off child widgets.
class FLOURISH_EXPORT ScratchRevealWidget : public EffectWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(QPixmap coverImage READ coverImage WRITE setCoverImage RESET resetCoverImage
               NOTIFY coverImageChanged)
    Q_PROPERTY(QPixmap revealImage READ revealImage WRITE setRevealImage RESET resetRevealImage
               NOTIFY revealImageChanged)
    Q_PROPERTY(Qt::AspectRatioMode aspectRatioMode READ aspectRatioMode WRITE setAspectRatioMode
               RESET resetAspectRatioMode NOTIFY aspectRatioModeChanged)
    Q_PROPERTY(CoverStyle coverStyle READ coverStyle WRITE setCoverStyle RESET resetCoverStyle
               NOTIFY coverStyleChanged)
    Q_PROPERTY(QColor coverColor READ coverColor WRITE setCoverColor RESET resetCoverColor
               NOTIFY coverColorChanged)
    Q_PROPERTY(qreal brushRadius READ brushRadius WRITE setBrushRadius RESET resetBrushRadius
               NOTIFY brushRadiusChanged)
    Q_PROPERTY(qreal featherRadius READ featherRadius WRITE setFeatherRadius RESET resetFeatherRadius
               NOTIFY featherRadiusChanged)
    Q_PROPERTY(QRectF targetArea READ targetArea WRITE setTargetArea RESET resetTargetArea
               NOTIFY targetAreaChanged)
    Q_PROPERTY(qreal revealThreshold READ revealThreshold WRITE setRevealThreshold RESET resetRevealThreshold
               NOTIFY revealThresholdChanged)
    Q_PROPERTY(bool autoReveal READ autoReveal WRITE setAutoReveal RESET resetAutoReveal
               NOTIFY autoRevealChanged)
    Q_PROPERTY(int revealDuration READ revealDuration WRITE setRevealDuration RESET resetRevealDuration
               NOTIFY revealDurationChanged)
    Q_PROPERTY(int regrowDuration READ regrowDuration WRITE setRegrowDuration RESET resetRegrowDuration
               NOTIFY regrowDurationChanged)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressChanged STORED false DESIGNABLE false)
    Q_PROPERTY(bool fullyRevealed READ isFullyRevealed
               NOTIFY fullyRevealedChanged STORED false DESIGNABLE false)
    // clang-format on

public:
    enum CoverStyle {
        Foil,
        Plain,
        Mist, ///< revealImage behind fogged glass, or dense fog where there is none
    };
    Q_ENUM(CoverStyle)

    explicit ScratchRevealWidget(QWidget *parent = nullptr);

    QPixmap coverImage() const;
    void setCoverImage(const QPixmap &image);
    void resetCoverImage() { restoreDefault("coverImage"); }

    QPixmap revealImage() const;
    void setRevealImage(const QPixmap &image);
    void resetRevealImage() { restoreDefault("revealImage"); }

    Qt::AspectRatioMode aspectRatioMode() const;
    void setAspectRatioMode(Qt::AspectRatioMode mode);
    void resetAspectRatioMode() { restoreDefault("aspectRatioMode"); }

    CoverStyle coverStyle() const;
    void setCoverStyle(CoverStyle style);
    void resetCoverStyle() { restoreDefault("coverStyle"); }

    QColor coverColor() const;
    void setCoverColor(const QColor &color);
    void resetCoverColor() { restoreDefault("coverColor"); }

    qreal brushRadius() const;
    void setBrushRadius(qreal radius);
    void resetBrushRadius() { restoreDefault("brushRadius"); }

    qreal featherRadius() const;
    void setFeatherRadius(qreal radius);
    void resetFeatherRadius() { restoreDefault("featherRadius"); }

    QRectF targetArea() const;
    void setTargetArea(const QRectF &area);
    void resetTargetArea() { restoreDefault("targetArea"); }

    qreal revealThreshold() const;
    void setRevealThreshold(qreal threshold);
    void resetRevealThreshold() { restoreDefault("revealThreshold"); }

    bool autoReveal() const;
    void setAutoReveal(bool enabled);
    void resetAutoReveal() { restoreDefault("autoReveal"); }

    int revealDuration() const;
    void setRevealDuration(int milliseconds);
    void resetRevealDuration() { restoreDefault("revealDuration"); }

    int regrowDuration() const;
    void setRegrowDuration(int milliseconds);
    void resetRegrowDuration() { restoreDefault("regrowDuration"); }

    qreal progress() const;

    bool isFullyRevealed() const;

    /// The card: where revealImage lies, else coverImage, else the whole widget.
    QRectF pictureRect() const;

    /// The scratches and how far the reveal has got, for restoreState() at any size.
    QByteArray saveState() const;
    /// Bad data returns false and changes nothing.
    bool restoreState(const QByteArray &state);

public Q_SLOTS:
    /// Scratches as the pointer does.
    void scratch(const QPointF &from, const QPointF &to);
    /// Clears a circle that grows over revealDuration.
    void disperse(const QPointF &center, qreal radius);
    /// Covers a circle that grows over revealDuration.
    void spread(const QPointF &center, qreal radius);
    void revealAll();
    void coverAll();

Q_SIGNALS:
    void strokeStarted();
    void strokeFinished();
    void thresholdReached();
    /// No cover is left.
    void revealed();
    /// Now is the time to call saveState().
    void stateChanged();
    void progressPercentChanged(int percent);
    void coverImageChanged(const QPixmap &image);
    void revealImageChanged(const QPixmap &image);
    void aspectRatioModeChanged(Qt::AspectRatioMode mode);
    void coverStyleChanged(Flourish::ScratchRevealWidget::CoverStyle style);
    void coverColorChanged(const QColor &color);
    void brushRadiusChanged(qreal radius);
    void featherRadiusChanged(qreal radius);
    void targetAreaChanged(const QRectF &area);
    void revealThresholdChanged(qreal threshold);
    void autoRevealChanged(bool enabled);
    void revealDurationChanged(int milliseconds);
    void regrowDurationChanged(int milliseconds);
    void progressChanged(qreal progress);
    void fullyRevealedChanged(bool revealed);

private:
    ScratchEffect *const d;
};

} // namespace Flourish
