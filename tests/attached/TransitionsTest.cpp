// burnAway(), dissolve() and assemble().
#include "Targets.h"
#include "support/Input.h"

#include <Flourish/Transitions.h>

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QSignalSpy>

using Flourish::EffectWidget;

namespace {

using Transition = std::function<EffectWidget *(QWidget *, QRect)>;

bool arrives()
{
    QFETCH_GLOBAL(bool, isArrival);
    return isArrival;
}

QPointer<EffectWidget> start(QWidget *widget, QRect area = {})
{
    QFETCH_GLOBAL(Transition, transition);
    return transition(widget, area);
}

QPointer<EffectWidget> startByHand(QWidget *widget, QRect area = {})
{
    QPointer<EffectWidget> effect = start(widget, area);
    effect->setFrameRate(0);
    effect->setSeed(1);
    return effect;
}

/// A white window with a picture in it.
struct Page
{
    Page()
    {
        window.setPalette(QPalette(Qt::white, Qt::white));
        window.resize(420, 360);
        picture->setPixmap(patternedPicture({200, 120}));
        picture->move(111, 151);
    }

    QWidget window;
    QPointer<QLabel> picture = new QLabel(&window);
};

} // namespace

class TransitionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Transition>("transition");
        QTest::addColumn<bool>("isArrival");
        QTest::newRow("burnAway") << Transition(Flourish::burnAway) << false;
        QTest::newRow("dissolve") << Transition(Flourish::dissolve) << false;
        QTest::newRow("assemble") << Transition(Flourish::assemble) << true;
    }

    void itStartsAndEndsWithoutAJump_data()
    {
        QTest::addColumn<qreal>("ratio");
        for (const qreal ratio : {1.0, 1.25, 2.0})
            QTest::addRow("ratio %g", ratio) << ratio;
    }

    void itStartsAndEndsWithoutAJump()
    {
        QFETCH(qreal, ratio);
        Page page;
        QVERIFY(showAtPixelRatio(page.window, ratio));
        const QImage with = settled(page.window);
        page.picture->hide();
        const QImage without = settled(page.window);
        page.picture->setVisible(!arrives());

        const QPointer<EffectWidget> effect = startByHand(page.picture);
        QCOMPARE(page.picture->isVisible(), arrives());
        VERIFY_BETWEEN(difference(settled(page.window), arrives() ? without : with).mean, 0, 0.05);
        QImage last;
        double debris = 0;
        int time = 0;
        for (QImage frame; effect; time += 20) {
            last = std::exchange(frame, settled(page.window));
            debris =
                std::max(debris, difference(frame, without, QRect(QPoint(), QSize(420, 148) * ratio)).mean);
            if (effect)
                effect->advance(20);
        }
        VERIFY_BETWEEN(time, 800, 1600);
        VERIFY_BETWEEN(debris, 0.3, 255);
        VERIFY_BETWEEN(difference(last, arrives() ? with : without).mean, 0, 0.05);
        QCOMPARE(difference(settled(page.window), arrives() ? with : without).most, 0);
    }

    void whatTheFrontHasNotReachedIsSharp()
    {
        Page page;
        QVERIFY(showAndWait(page.window));
        const QImage with = settled(page.window);
        play(*startByHand(page.picture), arrives() ? 1250 : 150);
        const QImage now = settled(page.window);
        int same = 0;
        for (int x = 111; x < 311; ++x)
            same += now.pixel(x, 160) == with.pixel(x, 160) ? 1 : 0;
        VERIFY_BETWEEN(same, 60, 200);
        QVERIFY(now != with);
    }

    void whiteOnWhiteCanBeSeen()
    {
        Page page;
        page.picture->setPixmap(flatPicture({200, 120}, Qt::white));
        QVERIFY(showAndWait(page.window));
        play(*startByHand(page.picture), arrives() ? 850 : 550);
        VERIFY_BETWEEN(meanOf(settled(page.window), [](QRgb pixel) { return qBlue(pixel) < 215; }), 0.01,
                       0.5);
    }

    void inputIsNeverBlocked()
    {
        Page page;
        auto *button = new QPushButton(&page.window);
        button->setGeometry(150, 100, 100, 40);
        const QSignalSpy clicked(button, &QPushButton::clicked);
        QVERIFY(showAndWait(page.window));
        play(*startByHand(page.picture), 300);
        click(*button, {50, 30});
        QCOMPARE(clicked.size(), 1);
    }

    void theWidgetMayBeDeletedOnTheNextLine()
    {
        Page page;
        QVERIFY(showAndWait(page.window));
        const QPointer<EffectWidget> effect = startByHand(page.picture);
        delete page.picture;
        if (!arrives()) {
            play(*effect, 200);
            QVERIFY(meanAlpha(effect->currentImage()) > 0.05);
            effect->advance(2000);
        }
        QCOMPARE(meanOf(settled(page.window), kBlue), 255);
        QVERIFY(effect.isNull() && page.window.children().isEmpty());
    }

    void itAlwaysEnds_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"seen", "never shown", "hidden meanwhile", "stopped", "out of view"})
            QTest::newRow(way) << way;
    }

    void itAlwaysEnds()
    {
        QFETCH(QString, way);
        Page page;
        if (way != "never shown")
            QVERIFY(showAndWait(page.window));
        const QPointer<EffectWidget> effect =
            start(page.picture, way == "out of view" ? QRect(0, 900, 50, 20) : QRect());
        effect->setTimeScale(way == "stopped" ? 0 : 5);
        if (way == "hidden meanwhile")
            page.window.hide();
        effect->setRunning(way != "stopped");
        QTRY_VERIFY(effect.isNull());
    }

    void twentyRowsInQuickSuccessionLeaveNoMark()
    {
        QListWidget list;
        list.setFocusPolicy(Qt::NoFocus);
        list.resize(300, 500);
        for (int row = 0; row < 22; ++row)
            list.addItem(QString("Row %1").arg(row));
        QVERIFY(showAndWait(list));
        const qsizetype children = list.findChildren<QWidget *>().size();
        QList<QPointer<EffectWidget>> effects;
        for (int row = 0; row < 20; ++row) {
            effects.append(start(list.viewport(), list.visualItemRect(list.item(arrives() ? row : 1))));
            effects.last()->setTimeScale(4);
            if (!arrives())
                delete list.item(1);
            QTest::qWait(5);
        }
        QVERIFY(list.viewport()->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(effects.count(nullptr), 20, 30'000);
        const QImage shown = settled(list);
        QCOMPARE(list.findChildren<QWidget *>().size(), children);
        QCOMPARE(difference(shown, list.grab().toImage()).most, 0);
    }

    void aRowDoesNotMixWithTheOneThatTakesItsPlace()
    {
        if (arrives())
            QSKIP("Nothing takes the place of a row that arrives");
        QListWidget list;
        list.setFocusPolicy(Qt::NoFocus);
        list.resize(300, 200);
        list.addItems({"Goes", "Moves"});
        list.item(1)->setBackground(Qt::green);
        QVERIFY(showAndWait(list));
        const QRect row = list.visualItemRect(list.item(0));
        const QPointer<EffectWidget> effect = startByHand(list.viewport(), row);
        delete list.item(0);
        list.doItemsLayout();
        const auto greenShare = [&] {
            return meanOf(settled(list).copy(row.translated(list.viewport()->pos())),
                          [](QRgb pixel) { return qGreen(pixel) > qRed(pixel) + 100; });
        };
        play(*effect, 600);
        QCOMPARE(greenShare(), 0);
        play(*effect, 600);
        VERIFY_BETWEEN(greenShare(), 0.6, 1);
    }

    void aDialogPlaysOnItsParentWindowOrJustCloses()
    {
        Page page;
        QVERIFY(showAndWait(page.window));
        const QImage before = settled(page.window);
        for (const bool isWithin : {true, false}) {
            QDialog dialog(&page.window);
            dialog.setPalette(QPalette(Qt::red, Qt::red));
            dialog.setGeometry(
                QRect(page.window.mapToGlobal(QPoint(isWithin ? 20 : -20, 40)), QSize(80, 60)));
            dialog.open();
            QVERIFY(QTest::qWaitForWindowExposed(&dialog));
            const QPointer<EffectWidget> effect = startByHand(&dialog);
            QCOMPARE(dialog.isVisible(), arrives());
            const bool plays = isWithin && !arrives();
            QCOMPARE(settled(page.window).pixel(30, 45) == qRgb(255, 0, 0), plays);
            const bool hasClearWindows = QGuiApplication::platformName() == "windows";
            QCOMPARE(effect.isNull(), arrives() || !(isWithin || hasClearWindows));
            delete effect;
            QCOMPARE(settled(page.window), before);
        }
    }

    void badArgumentsGetAWarningAndChangeNothing()
    {
        QListWidget list;
        QVERIFY(showAndWait(list));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("does nothing: the widget is null"));
        QVERIFY(!start(nullptr));
        for (const QRect area : {QRect(5, 5, 0, 0), QRect(5, 5, 20, -1), list.visualItemRect(nullptr)}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("does nothing: the area is empty"));
            QVERIFY(!start(list.viewport(), area));
        }
        QVERIFY(list.viewport()->isVisible() && !list.findChild<EffectWidget *>());
    }
};

QTEST_MAIN(TransitionsTest)
#include "TransitionsTest.moc"
