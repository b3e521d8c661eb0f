#include "tests/app/studio/driver.h"

#include "app/studio/project_page.h"
#include "model/project/file/project_file.h"
#include "views/common/graph/graph_view.h"
#include "views/common/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QWindow>

namespace plotloom::test {
namespace {

void require(bool holds, const char* what)
{
    if (!holds) {
        qFatal("%s", what);
    }
}

/// Themes the application before its first widget is made.
const Registry& afterTheming(const Registry& plugins)
{
    static bool isThemed = false;
    if (!std::exchange(isThemed, true)) {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        theme::apply();
    }
    return plugins;
}

} // namespace

Driver::Driver() : m_window(afterTheming(registry()))
{
    m_window.show();
    require(QTest::qWaitForWindowActive(&m_window), "The window never became active");
}

const Project& Driver::project() const
{
    return m_window.page()->studio().project();
}

void Driver::open(const Project& project)
{
    must(createProjectFile(m_scratch.path("test.plotloom"), project));
    m_window.openProject(m_scratch.path("test.plotloom"));
    settle();
}

Project Driver::storedProject() const
{
    Document& document = m_window.page()->studio().document();
    require(document.flush(), "The project could not be saved");
    return must(readProjectFile(document.path()));
}

void Driver::click(const QString& name)
{
    QWidget* widget = find(name);
    // A wide tick box does not answer in its middle.
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      qobject_cast<QCheckBox*>(widget) ? QPoint(8, widget->height() / 2) : QPoint());
    settle();
}

void Driver::trigger(const QString& action)
{
    auto* found = m_window.findChild<QAction*>(action);
    require(found && found->isEnabled(), "No such action is enabled");
    found->trigger();
    settle();
}

void Driver::clickPassage(const QString& graph, const QString& book, const QString& passage)
{
    auto* view = find<GraphView>(graph);
    const QRect card = view->cardRect(passageNamed(must(project().book(book)), passage).id);
    QTest::mouseClick(view, Qt::LeftButton, {}, card.center());
    settle();
}

void Driver::drag(QWidget* widget, QPoint from, QPoint to)
{
    QWindow* handle = m_window.windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, widget->mapTo(&m_window, from));
    for (int step = 1; step <= 4; ++step) {
        QTest::mouseMove(handle, widget->mapTo(&m_window, from + (to - from) * step / 4));
    }
    QTest::mouseRelease(handle, Qt::LeftButton, {}, widget->mapTo(&m_window, to));
    settle();
}

void Driver::press(const QKeySequence& keys)
{
    QTest::keySequence(m_window.windowHandle(), keys);
    settle();
}

void Driver::type(const QString& text)
{
    // A key may move the focus.
    for (const QChar key : text) {
        QTest::keyClicks(QApplication::focusWidget(), key);
    }
    settle();
}

void Driver::answer(const QString& text)
{
    QWidget* dialog = QApplication::activeModalWidget();
    require(dialog, "No dialog is open");
    auto* field = dialog->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    require(QTest::qWaitFor([&] { return QApplication::activeModalWidget() != dialog; }),
            "The dialog stayed open");
    activate();
}

void Driver::activate()
{
    m_window.activateWindow();
    require(QTest::qWaitForWindowActive(&m_window), "The window never became active");
    settle();
}

void Driver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint centre = m_window.rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QDropEvent release(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &release);
    settle();
}

QString Driver::banner() const
{
    const auto* label = m_window.findChild<QLabel*>("banner");
    return label->isVisible() ? label->text() : QString();
}

void Driver::settle()
{
    do {
        require(QTest::qWaitFor([&] { return m_window.jobs().isIdle(); }, 120'000), "Jobs never ended");
        // A queued call may queue another, however slow the machine is.
        for (int pass = 0; pass < 4; ++pass) {
            QTest::qWait(0);
        }
    } while (!m_window.jobs().isIdle());
}

void savePicture(QWidget& widget, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("PLOTLOOM_PICTURES"); !folder.isEmpty()) {
        require(widget.grab().save(folder + '/' + name + ".png"), "The picture cannot be saved");
    }
}

} // namespace plotloom::test
