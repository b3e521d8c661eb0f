#include "plugins/formats/playable/page.h"

#include "model/core/tr.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QMap>
#include <QRegularExpression>

namespace plotloom::playable {
namespace {

QString pagePart(const QString& name)
{
    QFile file(":/playable-export/" + name);
    // A browser hashes a script after it has made its line ends alike.
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The modules as one, each after those that it imports.
QString bundledScript()
{
    static const QRegularExpression moduleSyntax("^(import .*;\\n|export )",
                                                 QRegularExpression::MultilineOption);
    QString script;
    for (const char* name :
         {"book", "play_graph", "model", "search", "drama", "journal", "reading", "page"}) {
        script += '\n' + pagePart(QString("playable/%1.js").arg(name)).remove(moduleSyntax);
    }
    return script;
}

QString policySourceOf(const QString& text)
{
    return "'sha256-" + QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64() + '\'';
}

QJsonObject pageWords()
{
    return {
        {"question", Tr::tr("How do you like the story so far?")},
        {"lowest", Tr::tr("Dull")},
        {"highest", Tr::tr("Gripping")},
        {"skip", Tr::tr("Go on without rating")},
        {"suggested", Tr::tr("Suggested")},
        {"secret", Tr::tr("Or turn to")},
        {"go", Tr::tr("Go")},
        {"noWay", Tr::tr("No way leads there from here.")},
        {"end", Tr::tr("The end")},
        {"deadEnd", Tr::tr("No way leads on from here")},
        {"again", Tr::tr("Read another story")},
        {"restart", Tr::tr("Start again")},
        {"variables", Tr::tr("What the story remembers")},
        {"yes", Tr::tr("yes")},
        {"no", Tr::tr("no")},
        {"save", Tr::tr("Save my ratings (%1)")},
        {"forget", Tr::tr("Forget me")},
        {"forgetQuestion", Tr::tr("Forget all that you have read and rated in this book?")},
        {"privacy", Tr::tr("Your place and your ratings stay in this browser. Nothing is sent anywhere.")},
        {"unkept", Tr::tr("This browser does not let the page remember anything. Save your ratings before "
                          "you close or reload it.")}};
}

} // namespace

QByteArray pageOf(const QString& title, const QString& storyLanguage, QJsonObject edition)
{
    edition["words"] = pageWords();
    const QString script = bundledScript();
    const QString style = '\n' + pagePart("web/reading.css") + '\n' + pagePart("playable/page.css");
    const QMap<QString, QString> parts{
        {"language", Tr::tr("en", "the code of this translation's language").toHtmlEscaped()},
        {"storyLanguage", storyLanguage.toHtmlEscaped()},
        {"policy",
         QString("default-src 'none'; base-uri 'none'; form-action 'none'; script-src %1; style-src %2")
             .arg(policySourceOf(script), policySourceOf(style))},
        {"title", title.toHtmlEscaped()},
        {"noScript", Tr::tr("This story needs JavaScript. Open the file in a browser, not in a preview.")
                         .toHtmlEscaped()},
        {"style", style},
        {"script", script},
        // Without a <, no text can end the element that holds it.
        {"edition", QJsonDocument(edition).toJson(QJsonDocument::Compact).replace('<', "\\u003c")}};

    // In one pass, so that a book's own braces are left alone.
    static const QRegularExpression marks(R"(\{\{|\}\})");
    QStringList pieces = pagePart("playable/page.html").split(marks);
    for (qsizetype i = 1; i < pieces.size(); i += 2) {
        pieces[i] = parts[pieces[i]];
    }
    return pieces.join(QString()).toUtf8();
}

} // namespace plotloom::playable
