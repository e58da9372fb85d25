// The code from "Copy as C++" compiles, and makes the widget that it was copied from.
#include "Specimens.h"
#include "copied_code.h"

namespace {

template<class Widget>
void verifySame(Widget *(*create)(QWidget *))
{
    Widget original;
    makeAwkward(original);
    const std::unique_ptr<Widget> copy(create(nullptr));
    for (const QMetaProperty &property : ownProperties(original)) {
        if (property.typeId() == QMetaType::QPixmap)
            QCOMPARE(property.read(copy.get()).template value<QPixmap>(),
                     property.read(&original).template value<QPixmap>());
        else
            QCOMPARE(property.read(copy.get()), property.read(&original));
    }
    QCOMPARE(copy->font().toString(), original.font().toString());
}

} // namespace

class CopiedCodeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fire() { verifySame(createFireWidget); }
    void ripple() { verifySame(createRippleWidget); }
    void particleText() { verifySame(createParticleTextWidget); }
    void scratchReveal() { verifySame(createScratchRevealWidget); }
    void grassField() { verifySame(createGrassFieldWidget); }
};

QTEST_MAIN(CopiedCodeTest)
#include "CopiedCodeTest.moc"
