#pragma once

#include <Flourish/EffectWidget.h>

#include <QPixmap>
#include <QStringList>

namespace Flourish {

class ParticleTextEffect;

/// A text or a logo made of dots that burst, fly and form the next one.
class FLOURISH_EXPORT ParticleTextWidget : public EffectWidget
{
    Q_OBJECT
    // clang-format off
    Q_PROPERTY(QString text READ text WRITE setText RESET resetText NOTIFY textChanged)
    Q_PROPERTY(QStringList texts READ texts WRITE setTexts RESET resetTexts NOTIFY textsChanged)
    Q_PROPERTY(int holdDuration READ holdDuration WRITE setHoldDuration RESET resetHoldDuration
               NOTIFY holdDurationChanged)
    Q_PROPERTY(QPixmap image READ image WRITE setImage RESET resetImage NOTIFY imageChanged)
    Q_PROPERTY(Transition transition READ transition WRITE setTransition RESET resetTransition
               NOTIFY transitionChanged)
    Q_PROPERTY(int transitionDuration READ transitionDuration WRITE setTransitionDuration
               RESET resetTransitionDuration NOTIFY transitionDurationChanged)
    Q_PROPERTY(bool assembleOnShow READ assembleOnShow WRITE setAssembleOnShow RESET resetAssembleOnShow
               NOTIFY assembleOnShowChanged)
    Q_PROPERTY(qreal particleRadius READ particleRadius WRITE setParticleRadius RESET resetParticleRadius
               NOTIFY particleRadiusChanged)
    Q_PROPERTY(int maxParticleCount READ maxParticleCount WRITE setMaxParticleCount
               RESET resetMaxParticleCount NOTIFY maxParticleCountChanged)
    Q_PROPERTY(int particleCount READ particleCount NOTIFY particleCountChanged STORED false DESIGNABLE false)
    Q_PROPERTY(QColor color READ color WRITE setColor RESET resetColor NOTIFY colorChanged)
    Q_PROPERTY(QColor endColor READ endColor WRITE setEndColor RESET resetEndColor NOTIFY endColorChanged)
    Q_PROPERTY(bool autoFit READ autoFit WRITE setAutoFit RESET resetAutoFit NOTIFY autoFitChanged)
    Q_PROPERTY(Qt::Alignment alignment READ alignment WRITE setAlignment RESET resetAlignment
               NOTIFY alignmentChanged)
    Q_PROPERTY(bool wordWrap READ wordWrap WRITE setWordWrap RESET resetWordWrap NOTIFY wordWrapChanged)
    Q_PROPERTY(qreal repelRadius READ repelRadius WRITE setRepelRadius RESET resetRepelRadius
               NOTIFY repelRadiusChanged)
    // clang-format on

public:
    enum Transition {
        Burst, ///< the dots fly apart and then form the new text
        Morph, ///< the dots take short paths, and those of unchanged letters stay still
    };
    Q_ENUM(Transition)

    explicit ParticleTextWidget(QWidget *parent = nullptr);

    QString text() const;
    void resetText() { restoreDefault("text"); }

    QStringList texts() const;
    void setTexts(const QStringList &texts);
    void resetTexts() { restoreDefault("texts"); }

    int holdDuration() const;
    void setHoldDuration(int milliseconds);
    void resetHoldDuration() { restoreDefault("holdDuration"); }

    QPixmap image() const;
    void setImage(const QPixmap &image);
    void resetImage() { restoreDefault("image"); }

    Transition transition() const;
    void setTransition(Transition transition);
    void resetTransition() { restoreDefault("transition"); }

    int transitionDuration() const;
    void setTransitionDuration(int milliseconds);
    void resetTransitionDuration() { restoreDefault("transitionDuration"); }

    bool assembleOnShow() const;
    void setAssembleOnShow(bool enabled);
    void resetAssembleOnShow() { restoreDefault("assembleOnShow"); }

    qreal particleRadius() const;
    void setParticleRadius(qreal radius);
    void resetParticleRadius() { restoreDefault("particleRadius"); }

    int maxParticleCount() const;
    void setMaxParticleCount(int count);
    void resetMaxParticleCount() { restoreDefault("maxParticleCount"); }

    int particleCount() const;

    QColor color() const;
    void setColor(const QColor &color);
    void resetColor() { restoreDefault("color"); }

    QColor endColor() const;
    void setEndColor(const QColor &color);
    void resetEndColor() { restoreDefault("endColor"); }

    bool autoFit() const;
    void setAutoFit(bool enabled);
    void resetAutoFit() { restoreDefault("autoFit"); }

    Qt::Alignment alignment() const;
    void setAlignment(Qt::Alignment alignment);
    void resetAlignment() { restoreDefault("alignment"); }

    bool wordWrap() const;
    void setWordWrap(bool enabled);
    void resetWordWrap() { restoreDefault("wordWrap"); }

    qreal repelRadius() const;
    void setRepelRadius(qreal radius);
    void resetRepelRadius() { restoreDefault("repelRadius"); }

    QSize sizeHint() const override;

public Q_SLOTS:
    void setText(const QString &text);
    /// Lets the dots fly freely until gather() or a new text.
    void scatter();
    void gather();

Q_SIGNALS:
    /// The dots have arrived.
    void formed();
    void textChanged(const QString &text);
    void textsChanged(const QStringList &texts);
    void holdDurationChanged(int milliseconds);
    void imageChanged(const QPixmap &image);
    void transitionChanged(Flourish::ParticleTextWidget::Transition transition);
    void transitionDurationChanged(int milliseconds);
    void assembleOnShowChanged(bool enabled);
    void particleRadiusChanged(qreal radius);
    void maxParticleCountChanged(int count);
    void particleCountChanged(int count);
    void colorChanged(const QColor &color);
    void endColorChanged(const QColor &color);
    void autoFitChanged(bool enabled);
    void alignmentChanged(Qt::Alignment alignment);
    void wordWrapChanged(bool enabled);
    void repelRadiusChanged(qreal radius);

private:
    ParticleTextEffect *const d;
};

} // namespace Flourish
