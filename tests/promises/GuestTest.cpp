// How a widget behaves towards the application around it: its slots, its input, its threads.
#include "support/Input.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <QAccessible>
#include <QPointer>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QThreadPool>

#include <cfenv>
#include <limits>

using Flourish::EffectWidget;

namespace {

class PressCounter : public QWidget
{
public:
    int presses = 0;

protected:
    void mousePressEvent(QMouseEvent * /*event*/) override { ++presses; }
};

/// Makes each of a widget's signals fire, in each of the ways that it can, for as long as the widget lives.
void provoke(const QPointer<EffectWidget> &widget, QWidget &window)
{
    QList<std::function<void()>> actions{
        [&] { QVERIFY(showAndWait(window)); },
        [&] {
            hover(window, {50, 80});
        },
        [&] {
            click(window, {60, 80});
        },
        [&] {
            swipe(window, {{20, 30, 90, 90}});
        },
        [&] { widget->resize(200, 150); },
        [&] { setInMotion(*widget); },
        [&] { widget->setProperty("burning", false); },
        [&] { widget->setProperty("transitionDuration", 10); },
        [&] { widget->setProperty("text", "Next"); },
        [&] { widget->advance(30'000); },
    };
    for (const QMetaProperty &property : ownProperties(*widget))
        actions.append([&, property] { property.write(widget, otherValue(*widget, property)); });
    actions.append([&] { widget->advance(3000); });
    for (const auto &action : std::as_const(actions)) {
        if (widget)
            action();
        QCoreApplication::processEvents();
    }
}

} // namespace

class GuestTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void deleteSender() { delete sender(); }

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void aSlotMayDeleteTheWidget()
    {
        QWidget owner;
        const QMetaObject &meta = *newEffect(owner).metaObject();
        const QMetaMethod slot = metaObject()->method(metaObject()->indexOfSlot("deleteSender()"));
        for (int i = QWidget::staticMetaObject.methodCount(); i < meta.methodCount(); ++i) {
            const QMetaMethod signal = meta.method(i);
            if (signal.methodType() != QMetaMethod::Signal)
                continue;
            QWidget window;
            const QPointer<EffectWidget> widget = &newEffect(window);
            widget->setRenderScale(0.1);
            if (widget->property("sway").isValid()) {
                for (const char *source : {"sway", "gustiness", "skySpeed"})
                    widget->setProperty(source, 0);
            }
            connect(widget, signal, this, slot);
            provoke(widget, window);
            QVERIFY2(widget.isNull(), signal.name());
        }
    }

    void slotsThatSetEachOtherOffComeToAnEnd()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        setInMotion(widget);
        int calls = 0;
        connect(&widget, &EffectWidget::frameChanged, &widget, [&] {
            ++calls;
            widget.advance(1);
        });
        connect(&widget, &EffectWidget::interactiveChanged, &widget, [&](bool interactive) {
            ++calls;
            widget.setInteractive(!interactive);
        });
        widget.advance(1);
        widget.setInteractive(false);
        VERIFY_BETWEEN(calls, 4, 100);
    }

    void hoverIsSeenOverChildrenWithoutTakingTheirClicks()
    {
        QWidget window;
        const std::array<EffectWidget *, 2> twins{&newEffect(window), &newEffect(window)};
        EffectWidget &widget = *twins[1];
        if (widget.inherits("Flourish::ScratchRevealWidget"))
            QSKIP("A card takes no hover, and covers its children");
        twins[0]->hide();
        widget.setFrameRate(0);
        auto *button = new QPushButton(&widget);
        button->setGeometry(widget.rect());
        const QSignalSpy clicked(button, &QPushButton::clicked);
        QVERIFY(showAndWait(window));
        for (int x = 60; x <= 120; x += 10)
            hover(widget, {x, 100});
        for (EffectWidget *twin : twins)
            play(*twin, 200);
        QVERIFY(widget.currentImage() != twins[0]->currentImage());
        click(widget, {50, 50});
        swipe(widget, {{50, 50, 51, 50}});
        QCOMPARE(clicked.size(), 2);
    }

    void withoutInteractiveInputGoesToTheParent()
    {
        PressCounter window;
        EffectWidget &twin = newEffect(window);
        twin.hide();
        EffectWidget &widget = newEffect(window);
        widget.setFrameRate(0);
        widget.setInteractive(false);
        QVERIFY(showAndWait(window));
        hover(widget, {50, 90});
        drag(widget, {{60, 90}, {120, 110}});
        QCOMPARE(window.presses, 1);
        play(widget, 200);
        play(twin, 200);
        QCOMPARE(widget.currentImage(), twin.currentImage());
    }

    void otherButtonsGoToTheParent()
    {
        PressCounter window;
        newEffect(window);
        QVERIFY(showAndWait(window));
        QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, {50, 50});
        QCOMPARE(window.presses, 1);
    }

    void steadyFramesDoNotWaitForTheGlobalThreadPool_data()
    {
        QTest::addColumn<qreal>("renderScale");
        QTest::newRow("whole") << 0.0;
        QTest::newRow("scaled") << 0.5;
    }

    void steadyFramesDoNotWaitForTheGlobalThreadPool()
    {
        QFETCH(qreal, renderScale);
        QWidget window;
        EffectWidget &widget = newEffect(window);
        widget.resize(800, 600);
        widget.setFrameRate(0);
        widget.setRenderScale(renderScale);
        setInMotion(widget);
        QVERIFY(showAndWait(window));

        QThreadPool &pool = *QThreadPool::globalInstance();
        QSemaphore release;
        std::atomic<bool> gaveUp = false;
        for (int i = 0; i < pool.maxThreadCount(); ++i)
            pool.start([&] { gaveUp = !release.tryAcquire(1, 30'000) || gaveUp; });
        for (int frame = 0; frame < 5; ++frame) {
            widget.advance(100);
            QCoreApplication::processEvents();
        }
        release.release(pool.maxThreadCount());
        pool.waitForDone();
        QVERIFY(!gaveUp);
    }

    void theFloatingPointModeStays()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        setInMotion(widget);
        play(widget, 100);
        widget.currentImage();
        const volatile float smallest = std::numeric_limits<float>::min();
        QVERIFY(smallest / 4 > 0);
        QCOMPARE(std::fegetround(), FE_TONEAREST);
    }

    void hasAnAccessibleNameUnlessTheApplicationGivesOne()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(&widget);
        QVERIFY(accessible->role() != QAccessible::Client);
        QVERIFY(!accessible->text(QAccessible::Name).isEmpty());
        widget.setAccessibleName("Mine");
        QCOMPARE(accessible->text(QAccessible::Name), "Mine");
    }
};

QTEST_MAIN(GuestTest)
#include "GuestTest.moc"
