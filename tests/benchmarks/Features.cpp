#include "Features.h"

#include "support/Input.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/FireWidget.h>
#include <Flourish/GrassFieldWidget.h>
#include <Flourish/ParticleTextWidget.h>
#include <Flourish/RippleWidget.h>
#include <Flourish/ScratchRevealWidget.h>

#include <QElapsedTimer>
#include <QLabel>

#include <algorithm>
#include <cstdio>

using namespace Flourish;

namespace {

using Maker = std::function<EffectWidget *(QWidget *)>;
using Action = std::function<void(int round)>;

struct Feature
{
    QString name;
    /// Sets the scene in a shown window, and returns what is to be timed.
    std::function<Action(QWidget &window, const Maker &)> setUp;
};

/// A feature of one widget that fills the window. A frame follows each action.
template<class Widget = EffectWidget>
Feature onWidget(const QString &name, std::function<void(Widget &, int)> action,
                 std::function<void(Widget &)> prepare = {})
{
    return {name, [=](QWidget &window, const Maker &make) -> Action {
                auto &widget = *static_cast<Widget *>(make(&window));
                if (prepare)
                    prepare(widget);
                widget.advance(0);
                return [&widget, action](int round) {
                    action(widget, round);
                    widget.advance(1000.0 / 60);
                };
            }};
}

QPoint pointFor(const QWidget &widget, int round)
{
    return {widget.width() * (2 + round % 7) / 10, widget.height() * (6 + round % 3) / 10};
}

const QPixmap &fiftyMegapixels()
{
    static const QPixmap &photo = *new QPixmap(patternedPicture({866, 578}).scaled(8660, 5780));
    return photo;
}

void resizeStep(EffectWidget &widget, int round)
{
    widget.resize(widget.parentWidget()->size() - QSize(3, 2) * (1 + round));
}

Action fiftySmallOnes(QWidget &window, const Maker &make)
{
    QList<EffectWidget *> widgets;
    const QSize size(window.width() / 10, window.height() / 5);
    for (int i = 0; i < 50; ++i) {
        widgets.append(make(&window));
        widgets.last()->setGeometry({{i % 10 * size.width(), i / 10 * size.height()}, size});
        setInMotion(*widgets.last());
    }
    return [widgets](int) {
        for (EffectWidget *widget : widgets)
            widget->advance(1000.0 / 60);
    };
}

QList<Feature> commonFeatures(const EffectWidget &sample)
{
    QList<Feature> features{
        {"first frame",
         [](QWidget &window, const Maker &make) -> Action {
             return [&window, make](int) {
                 delete window.findChild<EffectWidget *>();
                 make(&window);
             };
         }},
        {"fifty small ones", fiftySmallOnes},
        onWidget<EffectWidget>(
            "moving", [](auto &, int) {}, setInMotion),
        onWidget<EffectWidget>("resize", resizeStep, setInMotion),
        onWidget<EffectWidget>("restart", [](auto &widget, int) { widget.restart(); }),
        onWidget<EffectWidget>("hover",
                               [](auto &widget, int round) { hover(widget, pointFor(widget, round)); }),
        onWidget<EffectWidget>(
            "drag",
            [](auto &widget, int round) {
                drag(widget, {pointFor(widget, round), pointFor(widget, round) + QPoint(20, 9)});
            }),
        onWidget<EffectWidget>("touch",
                               [](auto &widget, int round) {
                                   swipe(widget, {{pointFor(widget, round), pointFor(widget, round + 1)}});
                               }),
        onWidget<EffectWidget>(
            "under a child", [](auto &, int) {},
            [](auto &widget) {
                auto *label = new QLabel("On top", &widget);
                label->setGeometry(widget.rect());
                label->show();
                setInMotion(widget);
            }),
    };
    for (const QMetaProperty &property : ownProperties(sample)) {
        const QString name = property.name();
        // Changing these amounts to another size, or starts the timer.
        if (!property.isWritable() || name == "renderScale" || name == "frameRate")
            continue;
        const QVariant other = otherValue(sample, property);
        features.append(onWidget<EffectWidget>("set " + name, [=](auto &widget, int round) {
            round % 2 == 0 ? property.write(&widget, other) : property.reset(&widget);
        }));
        if (property.typeId() == QMetaType::QPixmap)
            features.append(onWidget<EffectWidget>("resize, 50 MP " + name, resizeStep, [=](auto &widget) {
                property.write(&widget, fiftyMegapixels());
            }));
    }
    return features;
}

QList<Feature> scratchFeatures()
{
    using Card = ScratchRevealWidget;
    const auto scratchAcross = [](Card &card) { card.scratch({}, card.rect().bottomRight()); };
    const auto mist = [](Card &card) {
        card.setCoverStyle(Card::Mist);
        card.setRevealImage(patternedPicture({1200, 800}));
    };
    return {
        onWidget<Card>("resize, Mist", resizeStep, mist),
        onWidget<Card>("fading", [](Card &card, int) { card.revealAll(); }),
        onWidget<Card>(
            "regrowing", [](Card &, int) {},
            [=](Card &card) {
                card.setRegrowDuration(2000);
                scratchAcross(card);
            }),
        onWidget<Card>(
            "save", [](Card &card, int) { card.saveState(); }, scratchAcross),
        onWidget<Card>(
            "save and restore", [](Card &card, int) { card.restoreState(card.saveState()); }, scratchAcross)};
}

/// The slower of the even and the odd rounds, each at its best: a setter goes there and back.
double millisecondsFor(const Feature &feature, const Maker &make, QSize size, bool isOpaque, int rounds)
{
    QWidget window;
    window.setGeometry({{100, 100}, size});
    window.show();
    const Action action = feature.setUp(window, [&, make](QWidget *parent) {
        EffectWidget *widget = make(parent);
        widget->resize(parent->size());
        widget->setFrameRate(0);
        widget->setBackgroundColor(isOpaque ? Qt::black : Qt::transparent);
        widget->show();
        return widget;
    });
    QCoreApplication::processEvents();
    std::array best{qInf(), qInf()};
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        action(round);
        QCoreApplication::sendPostedEvents();
        double &slot = best.at(std::size_t(round % 2));
        slot = std::min(slot, double(clock.nsecsElapsed()) / 1e6);
    }
    return std::max(best[0], best[1]);
}

/// The worse time at 1080p, and all times as cells of the table.
std::pair<double, QString> rowFor(const Feature &feature, const Maker &make, const QList<QSize> &sizes,
                                  int rounds)
{
    double atFullHd = 0;
    QString cells;
    for (const QSize size : sizes) {
        for (const bool isOpaque : {true, false}) {
            const double time = millisecondsFor(feature, make, size, isOpaque, rounds);
            cells += QString::asprintf(isOpaque ? " %8.2f" : " %7.2f", time);
            atFullHd = size.height() == 1080 ? std::max(atFullHd, time) : atFullHd;
        }
    }
    return {atFullHd, cells};
}

template<class Widget>
std::pair<QString, Maker> kind(const char *name)
{
    return {name, [](QWidget *parent) { return new Widget(parent); }};
}

} // namespace

void timeFeatures(const QStringList &filters, bool onlyCheck)
{
    const QList<QSize> sizes = onlyCheck ? QList<QSize>{{200, 100}}
                                         : QList<QSize>{{200, 100}, {640, 400}, {1920, 1080}, {3840, 2160}};
    QMultiMap<double, QString> lines;
    for (const auto &[effect, make] :
         {kind<FireWidget>("fire"), kind<RippleWidget>("water"), kind<ParticleTextWidget>("text"),
          kind<ScratchRevealWidget>("scratch"), kind<GrassFieldWidget>("grass")}) {
        QWidget owner;
        for (const Feature &feature :
             commonFeatures(*make(&owner)) + (effect == "scratch" ? scratchFeatures() : QList<Feature>())) {
            const QString name = effect + ": " + feature.name;
            if (!filters.isEmpty() && std::none_of(filters.begin(), filters.end(), [&](const QString &part) {
                    return name.contains(part);
                }))
                continue;
            const auto [atFullHd, cells] = rowFor(feature, make, sizes, onlyCheck ? 2 : 4);
            lines.insert(-atFullHd, name.leftJustified(38) + cells);
        }
    }
    std::printf("Milliseconds up to the next frame at pixel ratio %g, opaque and then transparent.\n\n%38s",
                qApp->devicePixelRatio(), "");
    for (const QSize size : sizes)
        std::printf(" %11dx%-4d", size.width(), size.height());
    std::printf("\n%s\n", qPrintable(lines.values().join(u'\n')));
}
