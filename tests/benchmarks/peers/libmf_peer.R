# Usage: Rscript libmf_peer.R TRAIN.csv TEST.csv RUNS SETTING=VALUE...
# Prints the median milliseconds that training takes, from ratings in memory to a model in memory, and the test RMSE.
library(recosystem)

arguments <- commandArgs(trailingOnly = TRUE)
read_rows <- function(path) {
    scan(path, list(player = 0L, item = 0L, rating = 0), sep = ",", skip = 1, quiet = TRUE)
}
training <- read_rows(arguments[1])
test <- read_rows(arguments[2])
pairs <- strsplit(arguments[-(1:3)], "=")
given <- setNames(lapply(pairs, function(pair) as.numeric(pair[2])), sapply(pairs, `[`, 1))
is_nmf <- identical(given$nmf, 1)
settings <- list(dim = given$dim, niter = given$epochs, lrate = given$rate, nthread = given$threads, nmf = is_nmf,
                 costp_l1 = 0, costq_l1 = 0, costp_l2 = given$l2, costq_l2 = given$l2, verbose = FALSE)

# LIBMF keeps a vector for every number up to the highest, and has no biases.
players <- unique(c(training$player, test$player))
items <- unique(c(training$item, test$item))
centre <- if (is_nmf) 0 else mean(training$rating)
source_of <- function(rows) {
    data_memory(match(rows$player, players), match(rows$item, items), rows$rating - centre, index1 = TRUE)
}
training_source <- source_of(training)

model <- Reco()
seconds <- replicate(as.integer(arguments[3]), {
    set.seed(1)
    start <- Sys.time()
    model$train(training_source, opts = settings)
    as.numeric(Sys.time() - start, units = "secs")
})
guesses <- centre + model$predict(source_of(test), out_memory())
guesses <- pmin(pmax(guesses, min(training$rating)), max(training$rating))
cat(1000 * median(seconds), sqrt(mean((guesses - test$rating)^2)), "\n")
