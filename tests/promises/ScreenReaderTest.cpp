// What a screen reader finds, hears and can do.
#include "support/Widgets.h"

#include <Flourish/FireWidget.h>
#include <Flourish/ParticleTextWidget.h>
#include <Flourish/ScratchRevealWidget.h>

#include <QAccessible>

using namespace Flourish;

namespace {

QList<QAccessible::Event> heard;

QString nameOf(QWidget &widget)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

} // namespace

// Qt passes events on only while the platform has a screen reader. On Linux, these take the place of Qt's
// own.
bool QAccessible::isActive()
{
    return true;
}

void QAccessible::updateAccessibility(QAccessibleEvent *event)
{
    heard.append(event->type());
}

class ScreenReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { heard.clear(); }

    void itHearsOfEachNewText()
    {
        Manual<ParticleTextWidget> text({100, 40});
        text.setText("Spoken");
        QCOMPARE(nameOf(text), "Spoken");
        QCOMPARE(heard.count(QAccessible::NameChanged), 1);
        text.setTexts({"One", "Two"});
        text.advance(text.holdDuration() + 1);
        QCOMPARE(nameOf(text), "Two");
        QCOMPARE(heard.count(QAccessible::NameChanged), 3);

        FireWidget fire;
        fire.setFuelText("Hot");
        QCOMPARE(nameOf(fire), "Hot");
        QCOMPARE(heard.count(QAccessible::NameChanged), 4);
    }

    void aCardsProgressIsItsValue()
    {
        Manual<ScratchRevealWidget> card({400, 200});
        QAccessibleValueInterface *value = QAccessible::queryAccessibleInterface(&card)->valueInterface();
        card.setBrushRadius(102);
        card.scratch({0, 0}, {0, 200});
        QCOMPARE(value->currentValue(), 25);
        QCOMPARE(value->maximumValue(), 100);
        QCOMPARE(heard.count(QAccessible::ValueChanged), 1);
    }

    void itCanRevealACardThatIsInteractive()
    {
        ScratchRevealWidget card;
        card.setRevealDuration(0);
        QAccessibleActionInterface *actions = QAccessible::queryAccessibleInterface(&card)->actionInterface();
        const QString press = QAccessibleActionInterface::pressAction();
        for (const bool isInteractive : {false, true}) {
            card.setInteractive(isInteractive);
            QCOMPARE(actions->actionNames().contains(press), isInteractive);
            actions->doAction(press);
            QCOMPARE(card.isFullyRevealed(), isInteractive);
        }
        QVERIFY(!actions->actionNames().contains(press));
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "ScreenReaderTest.moc"
