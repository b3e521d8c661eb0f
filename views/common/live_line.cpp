#include "views/common/live_line.h"

#include "views/common/live_text.h"
#include "views/common/widgets.h"

namespace plotloom {
namespace {

class UndoPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        return claimsUndoKeys(*event) && !static_cast<QLineEdit*>(watched)->isModified();
    }
};

} // namespace

void leaveUndoToDocument(QLineEdit* field)
{
    field->installEventFilter(new UndoPasser(field));
}

LiveLine::LiveLine(const QString& objectName, const QString& accessibleName)
{
    constexpr int delayMs = 700;
    named(this, objectName, accessibleName);
    leaveUndoToDocument(this);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] { Q_EMIT edited(false); });
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_hasBegun = true;
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    });
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (std::exchange(m_hasBegun, false)) {
            m_delay.stop();
            setModified(false);
            Q_EMIT edited(true);
            m_before = text();
            m_gesture = 0;
        }
    });
}

void LiveLine::showText(const QString& text, bool isAnother)
{
    if (isAnother || (!isModified() && !m_delay.isActive() && this->text() != text)) {
        m_delay.stop();
        m_hasBegun = false;
        m_gesture = 0;
        m_before = text;
        setText(text);
        setCursorPosition(0);
    }
}

int LiveLine::gesture(Document& document)
{
    m_gesture = m_gesture == 0 ? document.newGesture() : m_gesture;
    return m_gesture;
}

} // namespace plotloom
