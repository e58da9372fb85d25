#include "scenes/anywidget/AnyWidget.h"
#include "scenes/anywidget/Page.h"

#include <Flourish/FireWidget.h>

std::unique_ptr<QWidget> buildBurningButton()
{
    auto page = std::make_unique<Page>(Page::tr("Ghost pepper sauce"), QSize(400, 270));
    QLabel *basket = makeLabel(Page::tr("Small batch, 150 ml. Your basket is empty."), 1.1);
    QPushButton *button = makeRoundButton(Page::tr("Add to basket"), QColor(0xB3, 0x26, 0x1E));
    page->column().addWidget(basket);
    page->column().addStretch();
    page->column().addWidget(button, 0, Qt::AlignHCenter);
    page->column().addSpacing(10);
    QObject::connect(button, &QPushButton::clicked, basket, [basket, bottles = 0]() mutable {
        basket->setText(Page::tr("Small batch, 150 ml. In your basket: %1.").arg(++bottles));
    });

    (new Flourish::FireWidget)->attachTo(button);
    return page;
}
