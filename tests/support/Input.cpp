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

void swipe(QWidget &widget, const QList<QLine> &fingers, bool lift)
{
    static QPointingDevice *const screen = QTest::createTouchDevice();
    const auto send = [&](const auto &addFinger) {
        QTest::QTouchEventSequence event = QTest::touchEvent(windowOf(widget), screen);
        for (int id = 0; id < fingers.size(); ++id)
            addFinger(event, id, fingers[id].translated(inWindow(widget, {})));
    };
    send([](auto &event, int id, QLine line) { event.press(id, line.p1()); });
    send([](auto &event, int id, QLine line) { event.move(id, line.p2()); });
    if (lift)
        send([](auto &event, int id, QLine line) { event.release(id, line.p2()); });
}
