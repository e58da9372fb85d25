#include "scenes/anywidget/AnyWidget.h"
#include "scenes/anywidget/Page.h"

#include <Flourish/Transitions.h>

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include <array>

namespace {

constexpr int kRowHeight = 44;
constexpr std::array<QRgb, 5> kRowColors{0x2C78E8, 0xD9480F, 0x1B8A5A, 0x8A4FD6, 0xC2255C};

/// Draws a task as a colored pill with a ring to tick.
class TaskDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {0, kRowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRectF pill = option.rect.adjusted(0, 3, 0, -3);
        const auto color = index.data(Qt::BackgroundRole).value<QColor>();
        const QPointF ring(pill.left() + 22, pill.center().y());
        const QRectF line = pill.adjusted(44, 0, -12, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(
            option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus) ? color.lighter(115) : color);
        painter->drawRoundedRect(pill, 10, 10);
        painter->setPen(QPen(Qt::white, 1.6));
        painter->drawEllipse(ring, 8, 8);
        painter->setFont(option.font);
        painter->drawText(
            line, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, int(line.width())));
        painter->restore();
    }
};

class TodoList : public Page
{
public:
    TodoList()
        : Page(tr("Today"), {460, 400})
    {
        auto *entry = new QLineEdit;
        entry->setPlaceholderText(tr("Type a task, and press Enter"));
        entry->setTextMargins(6, 5, 6, 5);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setItemDelegate(new TaskDelegate(m_list));
        m_list->viewport()->setAttribute(Qt::WA_Hover);
        QFont font = m_list->font();
        font.setPointSizeF(font.pointSizeF() * 1.2);
        m_list->setFont(font);
        column().addWidget(m_list);
        column().addWidget(entry);
        for (const QString &task :
             {tr("Water the ferns"), tr("Book the night train"), tr("Return the ladder")})
            add(task);

        connect(entry, &QLineEdit::returnPressed, this, [this, entry] {
            if (!entry->text().trimmed().isEmpty())
                arrive(entry->text());
            entry->clear();
        });
        connect(m_list, &QListWidget::itemClicked, this, &TodoList::leave);
        connect(m_list, &QListWidget::itemActivated, this, &TodoList::leave);
    }

    void arrive(const QString &task)
    {
        const QListWidgetItem *item = add(task);
        m_list->scrollToItem(item);
        Flourish::assemble(m_list->viewport(), m_list->visualItemRect(item));
    }

    void leave(QListWidgetItem *item)
    {
        // Where one click also activates, the second signal comes for a row that has gone.
        if (!item)
            return;
        m_list->scrollToItem(item);
        Flourish::dissolve(m_list->viewport(), m_list->visualItemRect(item));
        delete item;
    }

    /// For a recording, in which no timer comes to lay the other rows out.
    void finishLastTask()
    {
        leave(m_list->item(m_list->count() - 1));
        m_list->doItemsLayout();
    }

private:
    QListWidgetItem *add(const QString &task)
    {
        auto *item = new QListWidgetItem(task, m_list);
        item->setData(Qt::BackgroundRole, QColor(kRowColors.at(m_tasksMade++ % kRowColors.size())));
        return item;
    }

    QListWidget *m_list = new QListWidget;
    std::size_t m_tasksMade = 0;
};

} // namespace

std::unique_ptr<QWidget> buildTodoList()
{
    return std::make_unique<TodoList>();
}

void workThroughList(QWidget &form, Beat beat)
{
    auto &list = dynamic_cast<TodoList &>(form);
    if (beat.includes(300))
        list.arrive(Page::tr("Bake a plum cake"));
    if (beat.includes(2000))
        list.finishLastTask();
}
