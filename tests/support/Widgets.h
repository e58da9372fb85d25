#pragma once

#include <Flourish/EffectWidget.h>

#include <QMetaProperty>
#include <QTest>

/// Checks `low` ≤ `value` ≤ `high`, and shows the numbers if not.
#define VERIFY_BETWEEN(value, low, high)                                                                     \
    do {                                                                                                     \
        const double measured = (value);                                                                     \
        QVERIFY2(                                                                                            \
            measured >= (low) && measured <= (high),                                                         \
            qPrintable(QStringLiteral(#value " is %1, not %2 to %3").arg(measured).arg(low).arg(high)));     \
    } while (false)

/// A widget that moves only when it is told to, and in the same way on every run.
template<class Widget>
class Manual : public Widget
{
public:
    explicit Manual(QSize size, QWidget *parent = nullptr)
        : Widget(parent)
    {
        this->resize(size);
        this->setFrameRate(0);
        this->setSeed(1);
    }
};

struct EventCounter : QObject
{
    EventCounter(QWidget &widget, QEvent::Type counted)
        : type(counted)
    {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += event->type() == type ? 1 : 0;
        return false;
    }

    QEvent::Type type;
    int count = 0;
};

using EffectMaker = std::function<Flourish::EffectWidget *(QWidget *parent)>;

struct EffectKind
{
    const char *name;
    EffectMaker make;
};

QList<EffectKind> effectKinds();
/// For initTestCase_data(): runs each test once for each of the five widgets.
void addEachEffect();
/// The widget of the present row, 240×160 and seeded. `parent` owns it.
Flourish::EffectWidget &newEffect(QWidget &parent);
/// Gives any of the five something to animate for twenty seconds.
void setInMotion(Flourish::EffectWidget &widget);

/// The properties that Flourish adds to QWidget's.
QList<QMetaProperty> ownProperties(const Flourish::EffectWidget &widget);
/// A valid value that is not the default.
QVariant otherValue(const Flourish::EffectWidget &widget, const QMetaProperty &property);

bool hasTimer(QObject &object);

/// Advances frame by frame.
void play(Flourish::EffectWidget &widget, qreal milliseconds, int framesPerSecond = 60);

[[nodiscard]] bool showAndWait(QWidget &window);
/// Moves a window to the screen with this pixel ratio.
[[nodiscard]] bool showAtPixelRatio(QWidget &window, qreal ratio);
/// What paint events have left in the window. Unlike grab(), it shows areas that were not updated.
QImage onScreen(QWidget &window);
