#pragma once

#include <QPoint>
#include <QTest>

// Input goes in at the window, so that Qt finds the widget under it as it does for a user.

void hover(QWidget &widget, QPoint position);
void click(QWidget &widget, QPoint position);
/// Presses at the first point, moves through the others, and releases.
void drag(QWidget &widget, const QList<QPoint> &path);
/// The same with the mouse or a finger, at a pace that a QScroller takes for a drag.
void dragSlowly(QWidget &widget, const QList<QPoint> &path, bool byFinger);
/// Puts a finger on the start of each line, and moves them all to the ends at once.
void swipe(QWidget &widget, const QList<QLine> &fingers, bool lifts = true);
/// Lifts the first finger.
void lift(QWidget &widget, QPoint position);
