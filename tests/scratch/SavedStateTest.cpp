// saveState() and restoreState().
#include "Card.h"

#include <QFile>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QtEndian>

namespace {

void scratchAnX(Card &card)
{
    card.scratch({40, 30}, {360, 170});
    card.scratch({360, 30}, {40, 170});
}

/// An application that saves when it is told to, and pays on revealed().
struct Lottery
{
    struct Disk
    {
        QByteArray state;
        int payments = 0;
    };

    explicit Lottery(Disk start)
        : disk(std::move(start))
    {
        card.setAutoReveal(true);
        QObject::connect(&card, &Card::revealed, &card, [this] { ++disk.payments; });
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
    }

    Card card;
    Disk disk;
    QList<Disk> saves;
};

} // namespace

class SavedStateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("refused")); }

    void itRestoresExactlyAndIsCompact()
    {
        Card card;
        scratchAnX(card);
        Card other;
        QVERIFY(other.restoreState(card.saveState()));
        QCOMPARE(other.currentImage(), card.currentImage());
        QCOMPARE(other.progress(), card.progress());
        VERIFY_BETWEEN(double(card.saveState().size()), 100, 12'000);
    }

    void itRestoresAtAnySizeAndBeforeSizing()
    {
        Card card;
        scratchAnX(card);
        Card other({10, 10});
        QVERIFY(other.restoreState(card.saveState()));
        other.resize(900, 300);
        VERIFY_BETWEEN(other.progress() - card.progress(), -0.002, 0.002);
        other.resize(card.size());
        QCOMPARE(other.currentImage(), card.currentImage());
    }

    /// Users have stored data like this file. It must open in every release, so never write it anew.
    void formatVersion1StillOpens()
    {
        QFile file(QFINDTESTDATA("state-v1.bin"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        Card card;
        QVERIFY(card.restoreState(file.readAll()));
        Card expected;
        expected.setBrushRadius(22);
        expected.setFeatherRadius(6);
        scratchAnX(expected);
        VERIFY_BETWEEN(difference(card.currentImage(), expected.currentImage()).most, 0, 1);
    }

    void badDataChangesNothing()
    {
        Card card;
        scratchAnX(card);
        const QByteArray good = card.saveState();
        card.clearUpTo(100);
        const QImage before = card.currentImage();

        QRandomGenerator random(9);
        QByteArrayList bad{"not a state", good + '\0', good.chopped(1), good.first(6)};
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = good;
            char &byte = damaged[round < 30 ? round : random.bounded(good.size())];
            byte = char(byte ^ random.bounded(1, 256));
            bad.append(damaged);
        }
        for (const QByteArray &data : std::as_const(bad)) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("restoreState"));
            QVERIFY(!card.restoreState(data));
        }
        QVERIFY(!card.restoreState({}));
        QCOMPARE(card.currentImage(), before);
    }

    void aFewBytesCannotClaimAHugeMask()
    {
        for (const quint16 side : QList<quint16>{8192, 65535}) {
            QByteArray packed = qCompress(QByteArray(16, '\0'));
            qToBigEndian(quint32(side) * side, packed.data());
            QByteArray data;
            QDataStream out(&data, QIODevice::WriteOnly);
            out << quint32(0x464C5352) << quint16(1) << quint8(0) << false << 0.0 << side << side << packed;
            out << qChecksum(data);
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("restoreState"));
            QVERIFY(!Card().restoreState(data));
        }
    }

    void aCardSavedInMidFadeFinishes()
    {
        Card card;
        card.revealAll();
        play(card, 200);
        Card other;
        const QSignalSpy revealed(&other, &Card::revealed);
        QVERIFY(other.restoreState(card.saveState()));
        QCOMPARE(other.currentImage(), card.currentImage());
        play(other, 500);
        QCOMPARE(revealed.size(), 1);
    }

    void anApplicationPaysOnceAtWhicheverSaveItRestarts_data()
    {
        QTest::addColumn<qreal>("lastStroke");
        QTest::newRow("by the fade") << 300.0;
        QTest::newRow("by hand") << 500.0;
    }

    void anApplicationPaysOnceAtWhicheverSaveItRestarts()
    {
        QFETCH(qreal, lastStroke);
        Lottery first({});
        first.playToTheEnd(lastStroke);
        QCOMPARE(first.disk.payments, 1);
        QVERIFY(first.saves.size() >= 3);
        for (const Lottery::Disk &save : std::as_const(first.saves)) {
            Lottery restarted(save);
            restarted.playToTheEnd(lastStroke);
            QCOMPARE(restarted.disk.payments, 1);
            QVERIFY(restarted.card.isFullyRevealed());
        }
    }
};

QTEST_MAIN(SavedStateTest)
#include "SavedStateTest.moc"
