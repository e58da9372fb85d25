// Effects on other widgets.
#include "Scene.h"

#include <Flourish/RippleWidget.h>
#include <Flourish/Transitions.h>

#include <QHeaderView>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>

#include <memory>

using namespace Flourish;

namespace {

constexpr int kRows = 40;
constexpr int kColumns = 30;
/// Of 20 ms, after which each of the transitions is nearly over.
constexpr int kFramesPerTransition = 66;

using Transition = std::function<EffectWidget *(QWidget *, QRect)>;

/// 1,200 cells that are all in view.
QTableWidget *newTable(QWidget *parent, QSize size)
{
    auto *table = new QTableWidget(kRows, kColumns, parent);
    for (QHeaderView *header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    for (int cell = 0; cell < kRows * kColumns; ++cell)
        table->setItem(cell / kColumns, cell % kColumns, new QTableWidgetItem(QString::number(cell * 37)));
    table->resize(size);
    return table;
}

template<class Widget>
Widget *byHand(Widget *effect)
{
    effect->setFrameRate(0);
    effect->setSeed(1);
    return effect;
}

RippleWidget *newRain(QWidget *parent)
{
    auto *water = byHand(new RippleWidget(parent));
    water->setRainRate(60);
    return water;
}

Subject rainOnTable(QWidget *window)
{
    QTableWidget *table = newTable(window, window->size());
    RippleWidget *water = newRain(nullptr);
    water->attachTo(table);
    return {table, [water](int) { water->advance(kFrameTime); }};
}

Subject rainOnGrabbedTable(QWidget *window, bool grabsEachFrame)
{
    const std::shared_ptr<QTableWidget> table(newTable(nullptr, window->size()));
    RippleWidget *water = newRain(window);
    water->resize(window->size());
    water->setImage(table->grab());
    return {water, [=](int) {
                if (grabsEachFrame)
                    water->setVideoFrame(table->grab().toImage());
                water->advance(kFrameTime);
            }};
}

SubjectMaker changingTable(bool isUnderWater, bool repaintsAll)
{
    return [=](QWidget *window) {
        QTableWidget *table = newTable(window, window->size());
        if (isUnderWater)
            byHand(new RippleWidget)->attachTo(table);
        return Subject{table, [=](int frame) {
                           table->item(3, 3)->setText(QString::number(frame));
                           if (repaintsAll)
                               table->viewport()->update();
                       }};
    };
}

/// Starts it anew after every `frames`.
SubjectMaker transitionOfTable(const Transition &start, int frames, qreal frameTime)
{
    return [=](QWidget *window) {
        QTableWidget *table = newTable(window, window->size());
        return Subject{table, [=, effect = QPointer<EffectWidget>()](int frame) mutable {
                           if (frame % frames == 0) {
                               delete effect;
                               table->show();
                               effect = start(table, {});
                               effect->setFrameRate(0);
                           }
                           effect->advance(frameTime);
                       }};
    };
}

Subject grabAndPlainWater(QWidget *window)
{
    const std::shared_ptr<QTableWidget> table(newTable(nullptr, window->size()));
    const Subject water = plainWater(window);
    return {water.widget, [=](int frame) {
                table->grab();
                water.step(frame);
            }};
}

Subject burningButton(QWidget *window)
{
    auto *button = new QPushButton("Buy now", window);
    button->setGeometry(window->width() / 2, window->height() / 2, 160, 44);
    auto *fire = byHand(new FireWidget);
    fire->attachTo(button);
    return {button, [fire](int) { fire->advance(kFrameTime); }};
}

} // namespace

std::vector<Scene> widgetScenes()
{
    std::vector<Scene> scenes{
        {"rain-on-table", rainOnTable, [](QWidget *window) { return rainOnGrabbedTable(window, true); }, 4},
        {"table-vs-picture", rainOnTable, [](QWidget *window) { return rainOnGrabbedTable(window, false); },
         1 / 1.3},
        {"calm-on-table", changingTable(true, true), changingTable(false, true), 1 / 1.2},
        {"calm-on-one-cell", changingTable(true, false), changingTable(false, false), 1 / 1.2},
        {"burning-button", burningButton, burningButton, 1 / 1.2, 1, 2},
    };
    const std::vector<std::pair<QString, Transition>> transitions{
        {"burn", burnAway}, {"dissolve", dissolve}, {"assemble", assemble}};
    for (const auto &[name, start] : transitions) {
        scenes.push_back(
            {name, transitionOfTable(start, kFramesPerTransition, 20), plainWater, 4, kFramesPerTransition});
        scenes.push_back({name + "-start", transitionOfTable(start, 1, 150), grabAndPlainWater, 1});
    }
    return scenes;
}
