// Which input an effect uses, and what it leaves to the widgets around it.
#include "support/Input.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QSignalSpy>
#include <QWindow>

using Flourish::EffectWidget;

namespace {

bool isCard(const EffectWidget &widget)
{
    return widget.inherits("Flourish::ScratchRevealWidget");
}

/// Two like widgets, each in a window of its own, so that input to one can be compared with other input.
struct Twins
{
    Twins()
    {
        for (const int i : {0, 1}) {
            windows.at(std::size_t(i)).setGeometry(100 + 450 * i, 100, 400, 300);
            (i == 0 ? first : second).setFrameRate(0);
            windows.at(std::size_t(i)).show();
            isShown = QTest::qWaitForWindowExposed(&windows.at(std::size_t(i))) && isShown;
        }
    }

    bool areAlikeAfter(qreal milliseconds)
    {
        play(first, milliseconds);
        play(second, milliseconds);
        return first.currentImage() == second.currentImage();
    }

    std::array<QWidget, 2> windows;
    EffectWidget &first = newEffect(windows[0]);
    EffectWidget &second = newEffect(windows[1]);
    bool isShown = true;
};

/// What Windows sends after a tap, even one that was accepted.
void clickAsTheSystemDoes(QWidget &widget, QPoint position)
{
    QWindow *window = widget.window()->windowHandle();
    const QPointF inWindow = widget.mapTo(widget.window(), position);
    for (const QEvent::Type type :
         {QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, inWindow, inWindow, widget.mapToGlobal(position),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {},
                          Qt::MouseEventSynthesizedBySystem);
        QCoreApplication::sendEvent(window, &event);
    }
}

} // namespace

class InputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void hoverIsSeenOverChildrenWithoutTakingTheirClicks()
    {
        Twins twins;
        QVERIFY(twins.isShown);
        if (isCard(twins.first))
            QSKIP("A card takes no hover, and covers its children");
        auto *button = new QPushButton(&twins.first);
        button->setGeometry(twins.first.rect());
        button->show();
        const QSignalSpy clicked(button, &QPushButton::clicked);
        for (int x = 60; x <= 120; x += 10)
            hover(twins.first, {x, 100});
        QVERIFY(!twins.areAlikeAfter(200));
        click(twins.first, {50, 50});
        swipe(twins.first, {{50, 50, 51, 50}});
        QCOMPARE(clicked.size(), 2);
    }

    void withoutInteractiveInputGoesToTheParent()
    {
        Twins twins;
        QVERIFY(twins.isShown);
        twins.first.setInteractive(false);
        EventCounter presses(twins.windows[0], QEvent::MouseButtonPress);
        hover(twins.first, {50, 90});
        drag(twins.first, {{60, 90}, {120, 110}});
        swipe(twins.first, {{60, 90, 120, 110}});
        QCOMPARE(presses.count, 2);
        QVERIFY(twins.areAlikeAfter(200));
    }

    void otherButtonsGoToTheParent()
    {
        QWidget window;
        newEffect(window);
        QVERIFY(showAndWait(window));
        EventCounter presses(window, QEvent::MouseButtonPress);
        QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, {50, 50});
        QCOMPARE(presses.count, 1);
    }

    void aTapThatTheSystemRepeatsCountsOnce()
    {
        Twins twins;
        QVERIFY(twins.isShown);
        EventCounter presses(twins.windows[0], QEvent::MouseButtonPress);
        for (EffectWidget *twin : {&twins.first, &twins.second}) {
            twin->setProperty("regrowDuration", 2000);
            swipe(*twin, {{120, 80, 120, 80}});
        }
        QVERIFY(twins.areAlikeAfter(100));
        clickAsTheSystemDoes(twins.first, {120, 80});
        QVERIFY(twins.areAlikeAfter(300));
        QCOMPARE(presses.count > 0, !isCard(twins.first));
    }

    void aClickThatTheSystemMakesWithoutATouchCounts()
    {
        Twins twins;
        QVERIFY(twins.isShown);
        clickAsTheSystemDoes(twins.first, {120, 80});
        click(twins.second, {120, 80});
        hover(twins.windows[1], {390, 290});
        QVERIFY(twins.areAlikeAfter(100));
    }

    void onlyACardKeepsAPageFromScrolling_data()
    {
        QTest::addColumn<QScroller::ScrollerGestureType>("gesture");
        QTest::addColumn<bool>("byFinger");
        QTest::addColumn<bool>("hasChild");
        for (const bool hasChild : {false, true}) {
            const char *over = hasChild ? ", over a child" : "";
            QTest::addRow("finger%s", over) << QScroller::TouchGesture << true << hasChild;
            QTest::addRow("mouse%s", over) << QScroller::LeftMouseButtonGesture << false << hasChild;
            QTest::addRow("finger as mouse%s", over) << QScroller::LeftMouseButtonGesture << true << hasChild;
        }
    }

    void onlyACardKeepsAPageFromScrolling()
    {
        QFETCH(QScroller::ScrollerGestureType, gesture);
        QFETCH(bool, byFinger);
        QFETCH(bool, hasChild);
        QScrollArea area;
        area.resize(300, 200);
        auto *page = new QWidget;
        page->resize(260, 1500);
        EffectWidget &widget = newEffect(*page);
        if (hasChild)
            (new QWidget(&widget))->resize(widget.size());
        area.setWidget(page);
        QScroller::grabGesture(area.viewport(), gesture);
        QVERIFY(showAndWait(area));

        QList<QPoint> path;
        for (int y = 150; y >= 30; y -= 20)
            path.append({120, y});
        dragSlowly(area, path, byFinger);
        if (isCard(widget)) {
            QCOMPARE(area.verticalScrollBar()->value(), 0);
            VERIFY_BETWEEN(widget.property("progress").toDouble(), 0.16, 0.19);
            QScroller::scroller(area.viewport())->scrollTo({0, 50}, 0);
        }
        QTRY_VERIFY(area.verticalScrollBar()->value() >= 40);
    }

    void aPageThatFollowsFingersItselfGetsThem()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        QVERIFY(showAndWait(window));
        EventCounter presses(window, QEvent::MouseButtonPress);
        EventCounter releases(window, QEvent::MouseButtonRelease);
        swipe(window, {{120, 80, 120, 20}});
        QCOMPARE(presses.count + releases.count, isCard(widget) ? 0 : 2);
    }

    void hoverEndsWhenThePointerHasLeft_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way :
             {"to the side", "through a menu", "through a menu, pressed", "as a lifted finger"})
            QTest::newRow(way) << way;
    }

    void hoverEndsWhenThePointerHasLeft()
    {
        QFETCH(QString, way);
        Twins twins;
        QVERIFY(twins.isShown);
        EffectWidget &widget = twins.first;
        if (!widget.inherits("Flourish::ParticleTextWidget")
            && !widget.inherits("Flourish::GrassFieldWidget"))
            QSKIP("A pointer that holds still does nothing to it");
        for (EffectWidget *twin : {&twins.first, &twins.second}) {
            for (const char *source : {"sway", "gustiness", "skySpeed"})
                twin->setProperty(source, 0);
        }
        hover(twins.windows[0], {380, 290});
        if (way == "as a lifted finger")
            swipe(widget, {{110, 100, 120, 100}}, false);
        else if (way.endsWith("pressed"))
            QTest::mousePress(twins.windows[0].windowHandle(), Qt::LeftButton, {}, {120, 100});
        else
            hover(widget, {120, 100});
        QVERIFY(!twins.areAlikeAfter(200));

        if (way.startsWith("through a menu")) {
            QMenu menu;
            menu.addAction("Item");
            menu.popup(widget.mapToGlobal(QPoint(120, 100)));
            QVERIFY(QTest::qWaitForWindowExposed(&menu));
            hover(menu, {10, 10});
            QTest::mouseRelease(menu.windowHandle(), Qt::LeftButton, {}, {10, 10});
            menu.close();
        } else if (way == "to the side") {
            hover(twins.windows[0], {390, 290});
        } else {
            lift(widget, {120, 100});
        }
        twins.areAlikeAfter(5000);
        VERIFY_BETWEEN(difference(widget.currentImage(), twins.second.currentImage()).mean, 0, 0.1);
    }
};

QTEST_MAIN(InputTest)
#include "InputTest.moc"
