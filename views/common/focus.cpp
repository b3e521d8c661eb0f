#include "views/common/focus.h"

#include "views/common/theme.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFocusEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>
#include <QTabBar>

namespace plotloom {
namespace {

/// Lies over its parent until that loses the focus.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* framed) : QWidget(framed)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(framed->size());
        framed->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this, [this] {
            hide();
            deleteLater();
        });
        show();
    }

protected:
    bool eventFilter(QObject* /*framed*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            resize(parentWidget()->size());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(QPen(theme::colours().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
};

class FocusPasser : public QObject {
public:
    FocusPasser(QWidget* page, QWidget* target) : QObject(page), m_target(target)
    {
        setObjectName("focusPasser");
        page->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*page*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn && m_target) {
            m_target->setFocus(static_cast<QFocusEvent*>(event)->reason());
        }
        return false;
    }

private:
    QPointer<QWidget> m_target;
};

template <typename... Kinds>
bool isAnyOf(const QWidget* widget)
{
    return (qobject_cast<const Kinds*>(widget) || ...);
}

} // namespace

void passFocusOn(QWidget* page, QWidget* target)
{
    delete page->findChild<QObject*>("focusPasser", Qt::FindDirectChildrenOnly);
    new FocusPasser(page, target);
}

void showFocusRingsIn(QWidget& window)
{
    QObject::connect(qApp, &QApplication::focusChanged, &window, [](QWidget* /*before*/, QWidget* now) {
        if (now && now->hasFocus() && now->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
            QApplication::mouseButtons() == Qt::NoButton &&
            !isAnyOf<QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QMenuBar, QTabBar>(now) &&
            now->window()->windowType() != Qt::Popup) {
            new FocusRing(now);
        }
    });
}

} // namespace plotloom
