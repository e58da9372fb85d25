#pragma once

#include <QString>
#include <QWidget>

#include <functional>
#include <vector>

inline constexpr qreal kFrameTime = 1000.0 / 60;

/// A widget under test. A frame is `step` plus the painting that it causes.
struct Subject
{
    QWidget *widget;
    std::function<void(int frame)> step;
    /// Whether the scene is still what its name says.
    std::function<bool()> isAsStated = [] { return true; };
};

/// Makes a subject that fills `window`.
using SubjectMaker = std::function<Subject(QWidget *window)>;

struct Scene
{
    QString name;
    SubjectMaker flourish;
    SubjectMaker reference;
    double target; ///< how many times faster than the reference
    /// Frames after which the scene repeats. Each timed round is a whole number of these.
    int period = 1;
    int sizeFactor = 1; ///< of Flourish's window only
};

std::vector<Scene> allScenes();
/// The part of them with effects on other widgets.
std::vector<Scene> widgetScenes();

/// The two yardsticks: the least that a frame can cost, and water in plain Qt.
Subject plainFill(QWidget *window);
Subject plainWater(QWidget *window);
