#include "app/server/routes.h"

namespace plotloom::server {

QJsonObject readerWords()
{
    return {
        {"language", Tr::tr("en", "the code of this translation's language")},
        {"title", Tr::tr("Stories")},
        {"welcome", Tr::tr("Before you begin")},
        {"agree", Tr::tr("I agree. Tell me a story")},
        {"storyNumber", Tr::tr("Story %1")},
        {"storyOfAll", Tr::tr("Story %1 of %2")},
        {"question", Tr::tr("How do you like the story so far?")},
        {"lastQuestion", Tr::tr("That was the end. How did you like the story?")},
        {"lowest", Tr::tr("Dull")},
        {"highest", Tr::tr("Gripping")},
        {"rate", Tr::tr("Rate %1")},
        {"end", Tr::tr("The End")},
        {"saved", Tr::tr("Your ratings are saved. You can stop here and come back later.")},
        {"another", Tr::tr("Tell me another")},
        {"interruptedTitle", Tr::tr("This story stops here")},
        {"interrupted",
         Tr::tr("Its author has just changed it, so it cannot go on. Your ratings are saved.")},
        {"doneTitle", Tr::tr("Thank you")},
        {"done",
         Tr::tr("You have read all the stories, and your ratings are saved. You can close this page.")},
        {"id", Tr::tr("Your anonymous id: %1")},
        {"handOver", Tr::tr("Let someone else read")},
        {"handOverQuestion", Tr::tr("Your ratings are kept, but this browser forgets you. You cannot go on "
                                    "reading as yourself, or delete them here.")},
        {"withdraw", Tr::tr("Withdraw and delete my ratings")},
        {"withdrawQuestion",
         Tr::tr("Delete your ratings and everything else that is kept about you? This cannot be undone.")},
        {"withdrawn", Tr::tr("Your ratings and your id have been deleted.")},
        {"waiting",
         Tr::tr("The storyteller cannot be reached just now. Nothing is lost, and this page keeps trying.")},
        {"refused", Tr::tr("Something went wrong. Reload the page to go on.")},
        {"noStorage",
         Tr::tr("This browser does not let the page remember you, so a reload would start afresh.")}};
}

} // namespace plotloom::server
