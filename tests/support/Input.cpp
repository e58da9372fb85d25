#include "Input.h"

#include <QWidget>

namespace {

QWindow *windowOf(const QWidget &widget)
{
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget &widget, QPoint position)
{
    return widget.mapTo(widget.window(), position);
}

QTest::QTouchEventSequence touch(const QWidget &widget)
{
    static QPointingDevice *const screen = QTest::createTouchDevice();
    return QTest::touchEvent(windowOf(widget), screen);
}

} // namespace

void hover(QWidget &widget, QPoint position)
{
    QTest::mouseMove(windowOf(widget), inWindow(widget, position));
}

void click(QWidget &widget, QPoint position)
{
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, position));
}

void drag(QWidget &widget, const QList<QPoint> &path)
{
    QTest::mousePress(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, path.first()));
    for (const QPoint &point : path.sliced(1))
        hover(widget, point);
    QTest::mouseRelease(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, path.last()));
}

void dragSlowly(QWidget &widget, const QList<QPoint> &path, bool byFinger)
{
    const QPoint first = inWindow(widget, path.first());
    const QPoint last = inWindow(widget, path.last());
    byFinger ? void(touch(widget).press(0, first))
             : QTest::mousePress(windowOf(widget), Qt::LeftButton, {}, first);
    for (const QPoint &point : path.sliced(1)) {
        QTest::qWait(16);
        byFinger ? void(touch(widget).move(0, inWindow(widget, point))) : hover(widget, point);
    }
    byFinger ? void(touch(widget).release(0, last))
             : QTest::mouseRelease(windowOf(widget), Qt::LeftButton, {}, last);
}

void lift(QWidget &widget, QPoint position)
{
    touch(widget).release(0, inWindow(widget, position));
}

void swipe(QWidget &widget, const QList<QLine> &fingers, bool lifts)
{
    const auto send = [&](const auto &addFinger) {
        QTest::QTouchEventSequence event = touch(widget);
        for (int id = 0; id < fingers.size(); ++id)
            addFinger(event, id, fingers[id].translated(inWindow(widget, {})));
    };
    send([](auto &event, int id, QLine line) { event.press(id, line.p1()); });
    send([](auto &event, int id, QLine line) { event.move(id, line.p2()); });
    if (lifts)
        send([](auto &event, int id, QLine line) { event.release(id, line.p2()); });
}
