// An application that pays on revealed() and saves on stateChanged() pays exactly once, whatever else it
// does.
#include "Card.h"
#include "support/Input.h"

#include <QAccessible>
#include <QEventLoop>
#include <QPushButton>
#include <QSignalSpy>
#include <QTimer>

namespace {

using Meddling = std::function<void(Card &)>;

/// As a message box does, with a frame in the middle.
void runEventLoop(Card &card)
{
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&] { play(card, 1000); });
    QTimer::singleShot(5, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Lottery
{
    struct Disk
    {
        QByteArray state;
        int payments = 0;
    };

    /// `meddle` is done in the slots for the reveal, before paying.
    Lottery(Disk start, const Meddling &meddle)
        : disk(std::move(start))
    {
        card.setAutoReveal(true);
        card.disconnect();
        QObject::connect(&card, &Card::thresholdReached, &card, [=, this] { meddle(card); });
        QObject::connect(&card, &Card::fullyRevealedChanged, &card, [=, this] { meddle(card); });
        QObject::connect(&card, &Card::revealed, &card, [=, this] {
            meddle(card);
            ++disk.payments;
        });
        QObject::connect(&card, &Card::stateChanged, &card, [this] {
            disk.state = card.saveState();
            saves.append(disk);
        });
        card.restoreState(disk.state);
    }

    void playToTheEnd(qreal lastStroke)
    {
        for (const qreal x : {100.0, 200.0, lastStroke}) {
            card.clearUpTo(x);
            play(card, 100);
        }
        play(card, 2000);
        QCoreApplication::processEvents();
    }

    Card card;
    Disk disk;
    QList<Disk> saves;
};

} // namespace

class PayOnceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void atWhicheverSaveItRestarts_data()
    {
        QTest::addColumn<qreal>("lastStroke");
        QTest::addColumn<Meddling>("meddle");
        const QMap<QByteArray, Meddling> meddlings{
            {"nothing", [](Card &) {}},
            {"a setter", [](Card &card) { card.setInteractive(!card.isInteractive()); }},
            {"a picture", [](Card &card) { card.grab(); }},
            {"a message box", runEventLoop},
            {"a cover that grows back", [](Card &card) { card.setRegrowDuration(20'000); }},
            {"blocked signals", [](Card &card) {
                 const QSignalBlocker blocker(card);
                 card.setBrushRadius(card.brushRadius() + 1);
             }}};
        for (const QByteArray &name : meddlings.keys()) {
            QTest::newRow(name + ", by the fade") << 300.0 << meddlings[name];
            QTest::newRow(name + ", by hand") << 500.0 << meddlings[name];
        }
    }

    void atWhicheverSaveItRestarts()
    {
        QFETCH(qreal, lastStroke);
        QFETCH(Meddling, meddle);
        Lottery first({}, meddle);
        first.playToTheEnd(lastStroke);
        QCOMPARE(first.disk.payments, 1);
        QVERIFY(first.saves.size() >= 3);
        for (const Lottery::Disk &save : std::as_const(first.saves)) {
            Lottery restarted(save, meddle);
            restarted.playToTheEnd(lastStroke);
            QCOMPARE(restarted.disk.payments, 1);
        }
    }

    void aSaveBeforeRevealedPaysLaterAndOneInItsSlotDoesNot()
    {
        Card card;
        card.stop();
        QByteArrayList saves;
        connect(&card, &Card::fullyRevealedChanged, &card, [&] { saves.append(card.saveState()); });
        connect(&card, &Card::revealed, &card, [&] { saves.append(card.saveState()); });
        card.revealAll();
        QList<qsizetype> payments;
        for (const QByteArray &save : std::as_const(saves)) {
            Card restarted;
            const QSignalSpy revealed(&restarted, &Card::revealed);
            QVERIFY(restarted.restoreState(save));
            play(restarted, 1000);
            payments.append(revealed.size());
        }
        QCOMPARE(payments, QList<qsizetype>({1, 0}));
    }

    void aSlotMayCoverOrReloadTheCardBeforeItIsPaid()
    {
        for (const bool reloads : {false, true}) {
            Card card;
            card.stop();
            const QSignalSpy revealed(&card, &Card::revealed);
            const auto meddle = [&] {
                reloads ? void(card.restoreState(card.saveState())) : card.coverAll();
            };
            connect(&card, &Card::fullyRevealedChanged, &card, meddle, Qt::SingleShotConnection);
            card.revealAll();
            QCOMPARE(revealed.size(), 1);
        }
    }

    void aCardThatIsWonBehindAMessageBoxPaysThoughTheNextIsLoaded()
    {
        Card card;
        card.setAutoReveal(true);
        const QByteArray next = card.saveState();
        const QSignalSpy revealed(&card, &Card::revealed);
        connect(&card, &Card::thresholdReached, &card, [&] {
            runEventLoop(card);
            QVERIFY(card.restoreState(next));
            QCOMPARE(card.saveState(), next);
        });
        card.clearUpTo(300);
        QCOMPARE(revealed.size(), 1);
    }

    void aCardWithALowThresholdIsOpenOrCanBeWonAgain()
    {
        for (const qreal regrown : {0.55, 0.8}) {
            Card card;
            card.setAutoReveal(true);
            card.setRevealThreshold(0.3);
            card.setRegrowDuration(10'000);
            new QPushButton(&card);
            card.revealAll();
            card.advance(card.revealDuration() + regrown * 10'000);
            card.clearUpTo(380);
            card.advance(card.revealDuration());
            QCOMPARE(QAccessible::queryAccessibleInterface(&card)->childCount(), 1);
        }
    }

    void aCardThatSlidesOutWhileItRegrowsReachesNothing()
    {
        QWidget window;
        window.resize(400, 200);
        Card card({400, 200}, &window);
        card.setRegrowDuration(60'000);
        card.clearUpTo(50);
        const QSignalSpy reached(&card, &Card::thresholdReached);
        card.move(370, 0);
        play(card, 1000);
        QVERIFY(reached.isEmpty() && !card.isFullyRevealed());
    }

    void aBlockerSwallowsItsOwnRevealButNotOneThatWasWaiting()
    {
        for (const bool isRevealedBefore : {false, true}) {
            Card card;
            const QSignalSpy revealed(&card, &Card::revealed);
            card.revealAll();
            card.stop();
            if (isRevealedBefore)
                QVERIFY(card.isFullyRevealed());
            {
                const QSignalBlocker blocker(card);
                card.advance(0);
            }
            QCoreApplication::processEvents();
            QCOMPARE(revealed.size(), isRevealedBefore ? 1 : 0);
        }
    }

    void oneStrokeOnARegrowingCardRevealsOnce_data()
    {
        QTest::addColumn<int>("regrowDuration");
        QTest::addColumn<qreal>("threshold");
        QTest::newRow("slow") << 30'000 << 0.6;
        QTest::newRow("quick") << 700 << 0.3;
        QTest::newRow("all of it") << 30'000 << 1.0;
    }

    void oneStrokeOnARegrowingCardRevealsOnce()
    {
        QFETCH(int, regrowDuration);
        QFETCH(qreal, threshold);
        Card card({120, 30});
        card.setAutoReveal(true);
        card.setRegrowDuration(regrowDuration);
        card.setRevealThreshold(threshold);
        const QSignalSpy revealed(&card, &Card::revealed);
        QVERIFY(showAndWait(card));
        for (const int stroke : {1, 2}) {
            QTest::mousePress(card.windowHandle(), Qt::LeftButton, {}, {5, 15});
            for (int move = 0; move < 300; ++move) {
                hover(card, {move % 2 == 0 ? 115 : 5, 15});
                card.advance(move == 150 ? regrowDuration : 16);
            }
            QTest::mouseRelease(card.windowHandle(), Qt::LeftButton, {}, {5, 15});
            QCOMPARE(revealed.size(), stroke);
            card.advance(card.revealDuration() + regrowDuration);
        }
    }

    void aButtonWorksUntilTheCoverIsHalfBack()
    {
        Card card;
        auto *button = new QPushButton(&card);
        button->setGeometry(0, 0, 100, 100);
        const QSignalSpy clicked(button, &QPushButton::clicked);
        card.setRevealDuration(0);
        card.setRegrowDuration(10'000);
        QVERIFY(showAndWait(card));
        card.revealAll();
        card.advance(4500);
        QVERIFY(card.restoreState(card.saveState()));
        click(card, {50, 50});
        swipe(card, {{50, 50, 50, 50}});
        QCOMPARE(clicked.size(), 2);
        card.advance(1000);
        click(card, {50, 50});
        QCOMPARE(clicked.size(), 2);
    }
};

QTEST_MAIN(PayOnceTest)
#include "PayOnceTest.moc"
