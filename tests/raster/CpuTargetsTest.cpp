// Each kernel gives the same picture on every CPU target that this machine can run. Between them, the scenes
// call all kernels, at widths that are no multiple of any vector.
#include "support/Input.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/FireWidget.h>
#include <Flourish/GrassFieldWidget.h>
#include <Flourish/ParticleTextWidget.h>
#include <Flourish/RippleWidget.h>
#include <Flourish/ScratchRevealWidget.h>
#include <Flourish/Transitions.h>

#include <hwy/targets.h>

using namespace Flourish;

namespace {

using Scene = std::function<QImage()>;

template<class Widget>
void addScene(const char *name, std::function<void(Widget &)> act, QSize size = {203, 131})
{
    QTest::newRow(name) << Scene([=] {
        Manual<Widget> widget(size);
        act(widget);
        play(widget, 250);
        return widget.currentImage();
    });
}

} // namespace

class CpuTargetsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void allTargetsAgree_data()
    {
        QTest::addColumn<Scene>("scene");
        addScene<FireWidget>("large fire", [](auto &fire) { fire.setWind(0.4); }, {131, 603});
        addScene<FireWidget>("burning text", [](auto &fire) {
            fire.setFuelText("Hot");
            fire.setBackgroundColor(Qt::darkBlue);
        });
        addScene<RippleWidget>("pool", [](auto &water) { water.addDrop({60, 50}); });
        addScene<RippleWidget>("round picture", [](auto &water) {
            water.setImage(roundPicture(90, Qt::darkRed));
            water.setAspectRatioMode(Qt::KeepAspectRatio);
            water.setTintColor(QColor(0, 90, 200, 60));
            water.addDrop({60, 50});
        });
        addScene<RippleWidget>("shrunk picture", [](auto &water) {
            water.setImage(patternedPicture({711, 402}));
        });
        addScene<GrassFieldWidget>("translucent sky", [](auto &grass) {
            grass.setSkyImage(roundPicture(90, Qt::cyan).copy(0, 0, 60, 90));
            grass.setBackgroundColor(Qt::darkBlue);
        });
        addScene<ParticleTextWidget>("burst under the pointer", [](auto &text) {
            QVERIFY(showAndWait(text));
            hover(text, {80, 60});
            hover(text, {90, 60});
            text.setText("Burst");
        });
        addScene<ScratchRevealWidget>("foil", [](auto &card) {
            card.setRevealImage(patternedPicture({90, 60}));
            card.scratch({20, 30}, {170, 90});
            card.spread({100, 60}, 30);
        });
        addScene<ScratchRevealWidget>("regrowing mist", [](auto &card) {
            card.setCoverStyle(ScratchRevealWidget::Mist);
            card.setRegrowDuration(1000);
            card.scratch({20, 30}, {170, 90});
            // Puts the count into the picture.
            card.setBackgroundColor(QColor::fromRgbF(float(card.progress()), 0, 0));
        });
        addScene<ScratchRevealWidget>("misted glass", [](auto &card) {
            card.setCoverStyle(ScratchRevealWidget::Mist);
            card.setRevealImage(patternedPicture({90, 60}));
        });
        QTest::newRow("burning paper") << Scene([] {
            QWidget window;
            QWidget paper(&window);
            paper.setGeometry(0, 0, 150, 100);
            paper.setStyleSheet("background: teal");
            window.show();
            const std::unique_ptr<FireWidget> fire(burnAway(&paper));
            fire->setSeed(1);
            fire->setIntensity(0);
            play(*fire, 400);
            return fire->currentImage();
        });
        addScene<GrassFieldWidget>("meadow", [](auto &grass) { grass.gust(); });
        addScene<GrassFieldWidget>("broad blades", [](auto &grass) {
            grass.setSkyVisible(false);
            grass.setDensity(10);
            grass.setBladeWidth(30);
        });
    }

    void allTargetsAgree()
    {
        QFETCH(Scene, scene);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        const QImage best = scene();
        QVERIFY(meanAlpha(best) > 0.01);
        for (const auto target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            // Targets round differently where they fuse a multiplication and an addition.
            const Difference found = difference(scene(), best);
            QVERIFY2(found.most <= 8 && found.mean < 0.05,
                     qPrintable(QStringLiteral("%1 differs by up to %2, and by %3 on average")
                                    .arg(hwy::TargetName(target))
                                    .arg(found.most)
                                    .arg(found.mean)));
        }
    }
};

QTEST_MAIN(CpuTargetsTest)
#include "CpuTargetsTest.moc"
