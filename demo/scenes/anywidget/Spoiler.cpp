#include "scenes/anywidget/AnyWidget.h"
#include "scenes/anywidget/Page.h"

#include <Flourish/ScratchRevealWidget.h>

std::unique_ptr<QWidget> buildSpoiler()
{
    auto page = std::make_unique<Page>(Page::tr("The last chapter"), QSize(440, 270));
    QLabel *ending = makeLabel(Page::tr("Nobody stole the lamp. The keeper had lent it to the moon."), 1.35,
                               QFont::DemiBold);
    ending->setAlignment(Qt::AlignCenter);
    ending->setMargin(12);
    ending->setTextInteractionFlags(Qt::TextSelectableByMouse);
    page->column().addWidget(
        makeLabel(Page::tr("The lighthouse has been dark for three nights.\nScratch to learn why."), 1.1));
    page->column().addWidget(ending, 1);

    (new Flourish::ScratchRevealWidget)->attachTo(ending);
    return page;
}
