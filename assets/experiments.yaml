# The tables of Amundsen (2019) and of Liu, Marco and Gulla (2019), for `norlex reproduce`.
# The published figures are theirs. The titles, the labels and the notes are ours.

# The papers' data, by the name that it has in a workspace. `stand_in` is one that anyone can get,
# and `built_in` the last resort. `commands` bring in the original, and then its stand-in.
originals:
  norec-1.0:
    title: NoReC 1.0
    kind: corpus
    stand_in: norec
    built_in: sample
    commands:
      - norlex import corpus PATH --name norec-1.0
      - norlex get norec
  pros-and-cons:
    title: Pros and Cons
    kind: corpus
    stand_in: norec_sentence
    built_in: sample
    commands:
      - norlex import corpus PATH --name pros-and-cons
      - norlex get norec_sentence
  pros-and-cons-rest:
    title: the rest of Pros and Cons
    adds_to: pros-and-cons
    kind: corpus
    commands:
      - norlex import corpus PATH --name pros-and-cons-rest
  norec-polarity:
    title: the polarity file
    kind: corpus
    commands:
      - norlex import corpus PATH --name norec-polarity
  norwegian-wordnet:
    title: Norwegian WordNet
    kind: lexicon
    stand_in: dannet
    commands:
      - norlex induce wordnet PATH --save norwegian-wordnet
      - norlex induce wordnet PATH --language da --save dannet
  liu-lexicon:
    title: "Liu's lexicon"
    kind: lexicon
    stand_in: norsentlex
    built_in: norlex-reviews
    commands:
      - norlex import lexicon PATH --name liu-lexicon
      - norlex get norsentlex
  news-skipgram-100:
    title: newspaper fastText skip-gram 100
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-skipgram-100
  news-skipgram-300:
    title: newspaper fastText skip-gram 300
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-skipgram-300
  news-skipgram-600:
    title: newspaper fastText skip-gram 600
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-skipgram-600
  news-cbow-100:
    title: newspaper word2vec CBOW 100
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-cbow-100
  news-cbow-300:
    title: newspaper word2vec CBOW 300
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-cbow-300
  news-cbow-600:
    title: newspaper word2vec CBOW 600
    kind: vectors
    commands:
      - norlex import vectors PATH --name news-cbow-600

# Fields of `Training`. Unless the workspace has an original of that name, it trains on NoReC.
trainings:
  news-skipgram-100: {algorithm: fasttext, skip_gram: true, dimensions: 100}
  news-skipgram-300: {algorithm: fasttext, skip_gram: true, dimensions: 300}
  news-skipgram-600: {algorithm: fasttext, skip_gram: true, dimensions: 600}
  news-cbow-100: {algorithm: word2vec, skip_gram: false, dimensions: 100}
  news-cbow-300: {algorithm: word2vec, skip_gram: false, dimensions: 300}
  news-cbow-600: {algorithm: word2vec, skip_gram: false, dimensions: 600}
  skipgram: {algorithm: word2vec, skip_gram: true, dimensions: 100}
  cbow: {algorithm: word2vec, skip_gram: false, dimensions: 100}
  content-skipgram: {algorithm: word2vec, skip_gram: true, dimensions: 100, content_words: true}
  content-cbow: {algorithm: word2vec, skip_gram: false, dimensions: 100, content_words: true}

# `measure` is a function in measures.py, and the rest, apart from the unit, are its arguments.
columns:
  Size: {measure: size}
  NoReC± dev: {measure: accuracy, corpus: norec-1.0, split: dev, unit: "%"}
  NoReC± test: {measure: accuracy, corpus: norec-1.0, split: test, unit: "%"}
  Pros and Cons dev: {measure: accuracy, corpus: pros-and-cons, split: dev, unit: "%"}
  Pros and Cons test: {measure: accuracy, corpus: pros-and-cons, split: test, unit: "%"}
  Polarity file dev: {measure: accuracy, corpus: norec-polarity, split: dev, unit: "%"}
  Polarity file test: {measure: accuracy, corpus: norec-polarity, split: test, unit: "%"}
  Hits: {measure: hits}
  Neighbours: {measure: neighbours}
  Accuracy: {measure: cnn_accuracy, unit: "%"}
  CNN dev: {measure: cnn_accuracy, unit: "%"}
  Filter sizes: {measure: cnn_setting, name: filter_sizes}
  Filters: {measure: cnn_setting, name: filters}
  Dropout: {measure: cnn_setting, name: dropout}
  Held-out precision: {measure: synonyms, score: precision, unseen: true, unit: "%"}
  Synonym precision: {measure: synonyms, score: precision, unit: "%"}
  Synonym recall: {measure: synonyms, score: recall, unit: "%"}
  "Analogies, 30K": {measure: analogies, words: 30000, unit: "%"}
  "Analogies, 1M": {measure: analogies, words: 1000000, unit: "%"}
  Full corpus: {measure: auc, labels: all, unit: AUC}
  Simplified corpus: {measure: auc, labels: clear, unit: AUC}
  NB: {measure: auc, classifier: nb, unit: AUC}
  LR: {measure: auc, classifier: lr, unit: AUC}
  SVM: {measure: auc, classifier: svm, unit: AUC}
  NN: {measure: auc, classifier: mlp, unit: AUC}

# A row has the `published` figures, one for each of `columns`, and an `Experiment`'s fields.
# `shown` adds columns that the paper lacks. Each is left out where its data is lacking.
tables:
  "3.4":
    title: The baseline CNN on NoReC±
    note: >-
      CNN dev is a tenth of the training split, and CNN train is the rest.
    columns: [Accuracy]
    rows:
      "CNN train, tested on CNN dev":
        published: [92.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0}
      "CNN train, tested on dev":
        published: [92.32]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, tested_on_dev: true}
      "Train, tested on dev":
        published: [93.42]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, tested_on_dev: true, learns_cnn_dev: true}

  "3.7":
    title: The baseline CNN on Pros and Cons
    note: >-
      A + adds the 1,546 summaries that are in none of NoReC's splits. Our CNN dev takes its tenth
      of those too.
    columns: [Accuracy]
    rows:
      "CNN train, tested on CNN dev":
        published: [96.42]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons}
      "CNN train+, tested on CNN dev":
        published: [97.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons-rest}
      "CNN train, tested on dev":
        published: [97.5]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons, tested_on_dev: true}
      "CNN train+, tested on dev":
        published: [96.16]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons-rest, tested_on_dev: true}
      "Train, tested on dev":
        published: [95.0]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons, tested_on_dev: true, learns_cnn_dev: true}
      "Train+, tested on dev":
        published: [97.31]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons-rest, tested_on_dev: true, learns_cnn_dev: true}

  "4.1":
    title: Potts lexicons
    note: >-
      Section 4.2.2 gives the second lexicon 1,284 positive and 975 negative words.
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      "Pros and Cons, score 0.9, count 5":
        published: [294, 53.07, 87.52]
        experiment: {potts_of: [pros-and-cons]}
      "NoReC±, score 0.9, count 5":
        published: [1063, 77.85, 55.85]
        experiment: {potts_of: [norec-1.0]}
      "NoReC, six ratings, score 0.8, count 55":
        published: [252, 64.03, 55.47]
        experiment: {potts_of: [norec-1.0], six_ratings: true}
      "Both, score 0.9, count 5":
        published: [1357, 59.21, 85.98]
        experiment: {potts_of: [norec-1.0, pros-and-cons]}

  "4.3":
    title: Two sets of seeds
    note: >-
      The thesis lists 96 distinct seeds, and its tables round them to 100.
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      WordNet seeds:
        published: [461, 53.5, 50.76]
        experiment: {wordnet_seeds: true}

  "4.4":
    title: Expansion through newspaper vectors
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      Skip-gram 100:
        published: [1639, 70.83, 77.2]
        experiment: {vectors: news-skipgram-100}
      Skip-gram 300:
        published: [1879, 62.28, 71.07]
        experiment: {vectors: news-skipgram-300}
      Skip-gram 600:
        published: [1940, 61.4, 69.92]
        experiment: {vectors: news-skipgram-600}
      CBOW 100:
        published: [2179, 50.21, 56.51]
        experiment: {vectors: news-cbow-100}
      CBOW 300:
        published: [1739, 67.98, 61.87]
        experiment: {vectors: news-cbow-300}
      CBOW 600:
        published: [1709, 65.57, 61.87]
        experiment: {vectors: news-cbow-600}

  "4.5":
    title: Expansion from the WordNet seeds
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      WordNet seeds:
        published: [461, 53.5, 50.76]
        experiment: {wordnet_seeds: true}
      WordNet seeds and skip-gram 100:
        published: [8780, 49.78, 50.95]
        experiment: {vectors: news-skipgram-100, wordnet_seeds: true}

  "4.6":
    title: Expansion through NoReC vectors
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      Skip-gram:
        published: [2206, 49.78, 54.78]
        experiment: {vectors: skipgram}
      CBOW:
        published: [1534, 60.74, 67.81]
        experiment: {vectors: cbow}

  "4.7":
    title: Expansion through NoReC vectors of content words
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      Skip-gram:
        published: [2689, 53.07, 62.64]
        experiment: {vectors: content-skipgram}
      CBOW:
        published: [2146, 64.03, 63.98]
        experiment: {vectors: content-cbow}

  "4.8":
    title: Expansion through synonyms
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      Seeds and synonyms:
        published: [1708, 57.67, 70.49]
        experiment: {add_synonyms: true}

  "4.9":
    title: Antonyms among the five nearest neighbours
    note: >-
      Cosine similarities are in %.
    columns: [Neighbours]
    rows:
      positiv:
        published: [[[positiv, 90.49], ["positiv/negativ", 86.54], [positiv., 83.54], [negativ, 82.89], [positivt, 82.15]]]
        experiment: {vectors: news-skipgram-100, word: positiv, neighbours: 5}
      lav:
        published: [[[høy, 88.76], [lave, 84.99], [lavere, 82.94], [laveste, 79.52], [lavest, 78.41]]]
        experiment: {vectors: news-skipgram-100, word: lav, neighbours: 5}
      sen:
        published: [[[sein, 84.69], [før, 76.2], [allerede, 73.58], [først, 71.75], [seinere, 71.47]]]
        experiment: {vectors: news-skipgram-100, word: sen, neighbours: 5}
      lys:
        published: [[[lys-mørk, 80.62], [lys-mørke, 78.73], [lyse, 75.66], [mørk, 74.85], [lyskasterlys, 74.21]]]
        experiment: {vectors: news-skipgram-100, word: lys, neighbours: 5}

  "5.2":
    title: The baseline CNN
    columns: [Accuracy]
    rows:
      NoReC± CNN dev:
        published: [92.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0}
      Pros and Cons CNN dev:
        published: [97.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: pros-and-cons-rest}

  "5.4":
    title: The ten best settings of the random search
    note: >-
      The best of many runs on one small CNN dev overstate what their settings are worth.
    columns: [Filter sizes, Filters, Dropout, Accuracy]
    rows:
      Rank 1:
        published: ["2, 5, 8", 200, 0.5, 93.31]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 0}
      Rank 2:
        published: ["2, 3, 6", 200, 0.5, 93.15]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 1}
      Rank 3:
        published: ["2, 5, 8", 200, 0.7, 93.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 2}
      Rank 4:
        published: ["2, 6, 7", 200, 0.5, 93.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 3}
      Rank 5:
        published: ["3, 4, 9", 100, 0.6, 93.05]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 4}
      Rank 6:
        published: ["1, 3, 9", 100, 0.8, 93.04]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 5}
      Rank 7:
        published: ["1, 3, 10", 200, 0.6, 92.81]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 6}
      Rank 8:
        published: ["2, 3, 4", 200, 0.2, 92.81]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 7}
      Rank 9:
        published: ["2, 4, 8", 200, 0.5, 92.8]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 8}
      Rank 10:
        published: ["2, 5, 15", 200, 0.5, 92.8]
        experiment: {vectors: news-skipgram-100, tuning: baseline, tuned_on: norec-1.0, rank: 9}

  "5.5":
    title: Fine-tuning the skip-gram vectors
    note: >-
      Tables 4.4 and 5.7 give the second row as 70.83 and 77.20, and Table 5.7 has 70.49 for the
      third row's 70.44.
    columns: [Size, NoReC± dev, Pros and Cons dev, CNN dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev, CNN dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45, null]
        experiment: {}
      Not fine-tuned:
        published: [1639, 70.39, 77.01, null]
        experiment: {vectors: news-skipgram-100}
      Fine-tuned on NoReC±:
        published: [1874, 67.1, 70.44, 91.56]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: norec-1.0}
      Fine-tuned on Pros and Cons:
        published: [1885, 66.44, 71.01, 96.84]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: pros-and-cons-rest}

  "5.6":
    title: "The neighbours of god, before and after fine-tuning"
    note: >-
      Cosine similarities are in %. The thesis does not say which fine-tuned model this is; ours
      learned from NoReC±.
    columns: [Neighbours]
    rows:
      Not fine-tuned:
        published: [[[bra, 83.5], [kjempegod, 79.86], [brukbar, 77.84], [knallgodet, 77.3], [kjempegodet, 77.26], [utmerket, 77.12], [knallgod, 76.7], [fin, 76.24], [dårlig, 76.18], [utmerke, 75.61]]]
        experiment: {vectors: news-skipgram-100, word: god, neighbours: 10}
      Fine-tuned:
        published: [[[bra, 81.87], [kjempegod, 76.73], [knallgodet, 75.72], [utmerke, 75.55], [kjempegodet, 75.14], [utmerket, 75.03], [fin, 74.81], [brukbar, 74.45], [knallgod, 73.98], [kjempegode, 72.94]]]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: norec-1.0, word: god, neighbours: 10}

  "5.7":
    title: Fine-tuning with other optimisers
    columns: [Size, NoReC± dev, Pros and Cons dev, CNN dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev, CNN dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45, null]
        experiment: {}
      Not fine-tuned:
        published: [1639, 70.83, 77.2, 93.31]
        experiment: {vectors: news-skipgram-100, tuning: static, tuned_on: norec-1.0}
      Adadelta:
        published: [1874, 67.1, 70.49, 91.56]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: norec-1.0}
      Adam:
        published: [1880, 50.0, 67.17, 91.06]
        experiment: {vectors: news-skipgram-100, tuning: adam, tuned_on: norec-1.0}
      RMSprop:
        published: [1877, 60.3, 70.24, 91.31]
        experiment: {vectors: news-skipgram-100, tuning: rmsprop, tuned_on: norec-1.0}
      SGD 0.01:
        published: [1887, 70.83, 77.15, 72.45]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.01, tuned_on: norec-1.0}
      SGD 0.03:
        published: [1895, 70.83, 77.15, 74.93]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.03, tuned_on: norec-1.0}
      SGD 0.05:
        published: [1887, 70.83, 77.15, 79.15]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.05, tuned_on: norec-1.0}
      SGD 0.08:
        published: [1890, 70.83, 77.15, 82.63]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.08, tuned_on: norec-1.0}
      SGD 0.1:
        published: [1894, 70.83, 77.15, 80.89]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.1, tuned_on: norec-1.0}
      SGD 0.3:
        published: [1894, 70.83, 77.15, 89.57]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.3, tuned_on: norec-1.0}

  "5.8":
    title: Fine-tuning the NoReC vectors of content words
    columns: [Size, NoReC± dev, Pros and Cons dev, CNN dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev, CNN dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45, null]
        experiment: {}
      "CBOW, not fine-tuned":
        published: [2146, 64.03, 63.98, null]
        experiment: {vectors: content-cbow}
      "CBOW, on NoReC±":
        published: [2142, 58.33, 73.94, 81.88]
        experiment: {vectors: content-cbow, tuning: dynamic, tuned_on: norec-1.0}
      "CBOW, on NoReC±, frozen at first":
        published: [2159, 66.43, 70.29, 82.87]
        experiment: {vectors: content-cbow, tuning: unfreezing, tuned_on: norec-1.0}
      "CBOW, on Pros and Cons":
        published: [2143, 65.35, 73.56, 92.84]
        experiment: {vectors: content-cbow, tuning: dynamic, tuned_on: pros-and-cons-rest}
      "CBOW, on Pros and Cons, frozen at first":
        published: [2144, 57.93, 67.37, 92.42]
        experiment: {vectors: content-cbow, tuning: unfreezing, tuned_on: pros-and-cons-rest}
      "Skip-gram, not fine-tuned":
        published: [2689, 53.07, 62.64, null]
        experiment: {vectors: content-skipgram}
      "Skip-gram, on NoReC±":
        published: [2600, 50.87, 62.18, 90.53]
        experiment: {vectors: content-skipgram, tuning: dynamic, tuned_on: norec-1.0}
      "Skip-gram, on NoReC±, frozen at first":
        published: [2635, 50.11, 61.55, 91.06]
        experiment: {vectors: content-skipgram, tuning: unfreezing, tuned_on: norec-1.0}
      "Skip-gram, on Pros and Cons":
        published: [2572, 54.82, 68.71, 94.73]
        experiment: {vectors: content-skipgram, tuning: dynamic, tuned_on: pros-and-cons-rest}
      "Skip-gram, on Pros and Cons, frozen at first":
        published: [2625, 49.42, 60.77, 95.15]
        experiment: {vectors: content-skipgram, tuning: unfreezing, tuned_on: pros-and-cons-rest}

  "5.9":
    title: Fine-tuning with two channels
    columns: [Size, NoReC± dev, Pros and Cons dev, CNN dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev, CNN dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45, null]
        experiment: {}
      Not fine-tuned:
        published: [1639, 70.83, 77.2, 93.31]
        experiment: {vectors: news-skipgram-100, tuning: static, tuned_on: norec-1.0}
      "On NoReC±, the same vectors twice":
        published: [1881, 69.88, 70.67, 89.33]
        experiment: {vectors: news-skipgram-100, tuning: two-channel, tuned_on: norec-1.0}
      "On NoReC±, with CBOW 600":
        published: [1900, 69.28, 76.96, 90.02]
        experiment: {vectors: news-skipgram-100, tuning: two-channel, tuned_on: norec-1.0, second: news-cbow-600}
      "On Pros and Cons, the same vectors twice":
        published: [1878, 55.26, 68.71, 96.63]
        experiment: {vectors: news-skipgram-100, tuning: two-channel, tuned_on: pros-and-cons-rest}
      "On Pros and Cons, with CBOW 600":
        published: [1886, 69.07, 77.54, 96.42]
        experiment: {vectors: news-skipgram-100, tuning: two-channel, tuned_on: pros-and-cons-rest, second: news-cbow-600}

  "5.10":
    title: Retrofitting the newspaper vectors
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      CBOW 100:
        published: [2179, 50.21, 56.51]
        experiment: {vectors: news-cbow-100}
      "CBOW 100, retrofitted":
        published: [2653, 58.99, 73.7]
        experiment: {vectors: news-cbow-100, retrofitted: true}
      CBOW 600:
        published: [1709, 65.57, 61.87]
        experiment: {vectors: news-cbow-600}
      "CBOW 600, retrofitted":
        published: [2215, 60.3, 71.07]
        experiment: {vectors: news-cbow-600, retrofitted: true}
      Skip-gram 100:
        published: [1639, 70.83, 77.2]
        experiment: {vectors: news-skipgram-100}
      "Skip-gram 100, retrofitted":
        published: [2458, 53.28, 76.81]
        experiment: {vectors: news-skipgram-100, retrofitted: true}
      Skip-gram 600:
        published: [1940, 61.4, 69.92]
        experiment: {vectors: news-skipgram-600}
      "Skip-gram 600, retrofitted":
        published: [2434, 65.78, 71.4]
        experiment: {vectors: news-skipgram-600, retrofitted: true}

  "5.11":
    title: Retrofitting the NoReC vectors of content words
    columns: [Size, NoReC± dev, Pros and Cons dev]
    shown: [Size, NoReC± dev, Pros and Cons dev, Polarity file dev]
    rows:
      Seeds:
        published: [100, 63.81, 71.45]
        experiment: {}
      CBOW:
        published: [2146, 64.03, 63.98]
        experiment: {vectors: content-cbow}
      "CBOW, retrofitted":
        published: [1996, 64.47, 76.0]
        experiment: {vectors: content-cbow, retrofitted: true}
      Skip-gram:
        published: [2689, 53.07, 62.64]
        experiment: {vectors: content-skipgram}
      "Skip-gram, retrofitted":
        published: [2424, 50.12, 60.07]
        experiment: {vectors: content-skipgram, retrofitted: true}

  "5.12":
    title: "Synonyms and analogies: the newspaper vectors"
    note: >-
      The thesis retrofits on the pairs that it tests on. The first column is on a fifth of the
      headwords, which are kept out of retrofitting.
    columns: [Synonym precision, Synonym recall, "Analogies, 30K", "Analogies, 1M"]
    shown: [Held-out precision, Synonym precision, Synonym recall, "Analogies, 30K", "Analogies, 1M"]
    rows:
      CBOW 100:
        published: [18.13, 15.9, 56.3, 53.2]
        experiment: {vectors: news-cbow-100}
      "CBOW 100, retrofitted":
        published: [54.13, 48.19, 1.7, 2.6]
        experiment: {vectors: news-cbow-100, retrofitted: true}
      CBOW 600:
        published: [26.26, 23.03, 76.4, 64.0]
        experiment: {vectors: news-cbow-600}
      "CBOW 600, retrofitted":
        published: [78.34, 69.74, 1.7, 2.3]
        experiment: {vectors: news-cbow-600, retrofitted: true}
      Skip-gram 100:
        published: [10.29, 9.02, 68.1, 52.1]
        experiment: {vectors: news-skipgram-100}
      "Skip-gram 100, fine-tuned on NoReC±":
        published: [10.26, 9.0, 68.1, 52.2]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: norec-1.0}
      "Skip-gram 100, fine-tuned on Pros and Cons":
        published: [10.3, 9.03, 68.1, 52.1]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: pros-and-cons-rest}
      "Skip-gram 100, retrofitted":
        published: [70.77, 63.0, 9.9, 4.7]
        experiment: {vectors: news-skipgram-100, retrofitted: true}
      Skip-gram 600:
        published: [7.34, 6.44, 79.8, 35.9]
        experiment: {vectors: news-skipgram-600}
      "Skip-gram 600, retrofitted":
        published: [74.02, 65.9, 13.7, 2.9]
        experiment: {vectors: news-skipgram-600, retrofitted: true}

  "5.13":
    title: "Synonyms and analogies: other optimisers"
    note: >-
      Table 5.12 gives the first row's last figure as 52.10.
    columns: [Synonym precision, Synonym recall, "Analogies, 30K", "Analogies, 1M"]
    rows:
      Not fine-tuned:
        published: [10.29, 9.02, 68.1, 53.2]
        experiment: {vectors: news-skipgram-100}
      Adadelta:
        published: [10.26, 9.0, 68.1, 52.2]
        experiment: {vectors: news-skipgram-100, tuning: dynamic, tuned_on: norec-1.0}
      Adam:
        published: [10.14, 8.89, 67.6, 51.6]
        experiment: {vectors: news-skipgram-100, tuning: adam, tuned_on: norec-1.0}
      RMSprop:
        published: [9.97, 8.74, 67.8, 51.7]
        experiment: {vectors: news-skipgram-100, tuning: rmsprop, tuned_on: norec-1.0}
      SGD 0.01:
        published: [10.28, 9.01, 68.1, 52.2]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.01, tuned_on: norec-1.0}
      SGD 0.05:
        published: [10.29, 9.02, 68.1, 52.1]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.05, tuned_on: norec-1.0}
      SGD 0.1:
        published: [10.29, 9.02, 68.1, 52.2]
        experiment: {vectors: news-skipgram-100, tuning: sgd 0.1, tuned_on: norec-1.0}

  "5.14":
    title: "Synonyms and analogies: the NoReC vectors"
    note: >-
      The thesis retrofits on the pairs that it tests on. The first column is on a fifth of the
      headwords, which are kept out of retrofitting. The second row's published recall exceeds its
      precision, which the definitions rule out.
    columns: [Synonym precision, Synonym recall, "Analogies, 30K", "Analogies, 1M"]
    shown: [Held-out precision, Synonym precision, Synonym recall, "Analogies, 30K", "Analogies, 1M"]
    rows:
      "CBOW, all words":
        published: [6.8, 3.44, 19.6, 7.4]
        experiment: {vectors: cbow}
      "CBOW, content words":
        published: [2.25, 4.47, 11.5, 4.4]
        experiment: {vectors: content-cbow}
      "CBOW, fine-tuned on NoReC±":
        published: [3.19, 1.6, 11.5, 4.4]
        experiment: {vectors: content-cbow, tuning: dynamic, tuned_on: norec-1.0}
      "CBOW, on NoReC±, frozen at first":
        published: [3.5, 1.76, 13.5, 5.5]
        experiment: {vectors: content-cbow, tuning: unfreezing, tuned_on: norec-1.0}
      "CBOW, fine-tuned on Pros and Cons":
        published: [3.24, 1.63, 11.6, 4.5]
        experiment: {vectors: content-cbow, tuning: dynamic, tuned_on: pros-and-cons-rest}
      "CBOW, on Pros and Cons, frozen at first":
        published: [3.24, 1.63, 11.5, 4.4]
        experiment: {vectors: content-cbow, tuning: unfreezing, tuned_on: pros-and-cons-rest}
      "CBOW, retrofitted":
        published: [31.67, 16.33, 4.7, 2.0]
        experiment: {vectors: content-cbow, retrofitted: true}
      "Skip-gram, all words":
        published: [7.69, 3.89, 17.0, 6.4]
        experiment: {vectors: skipgram}
      "Skip-gram, content words":
        published: [3.5, 1.76, 13.7, 5.1]
        experiment: {vectors: content-skipgram}
      "Skip-gram, fine-tuned on NoReC±":
        published: [3.46, 1.74, 13.6, 5.1]
        experiment: {vectors: content-skipgram, tuning: dynamic, tuned_on: norec-1.0}
      "Skip-gram, on NoReC±, frozen at first":
        published: [3.19, 1.6, 11.5, 4.4]
        experiment: {vectors: content-skipgram, tuning: unfreezing, tuned_on: norec-1.0}
      "Skip-gram, fine-tuned on Pros and Cons":
        published: [3.53, 1.77, 13.7, 5.1]
        experiment: {vectors: content-skipgram, tuning: dynamic, tuned_on: pros-and-cons-rest}
      "Skip-gram, on Pros and Cons, frozen at first":
        published: [3.49, 1.75, 13.7, 5.1]
        experiment: {vectors: content-skipgram, tuning: unfreezing, tuned_on: pros-and-cons-rest}
      "Skip-gram, retrofitted":
        published: [38.52, 19.86, 4.7, 1.9]
        experiment: {vectors: content-skipgram, retrofitted: true}

  "6.1":
    title: The most frequent hits of the Potts lexicon
    columns: [Hits]
    rows:
      "Pros and Cons dev, positive":
        published: [[[bra, 43], [ytelse, 40], [batteritid, 38], [fin, 33], [kjøreegenskap, 25], [komfortabel, 17], [flott, 17], [behagelig, 16], [romslig, 16], [komfort, 15]]]
        experiment: {potts_of: [norec-1.0, pros-and-cons], hits_in: pros-and-cons, side: positive, drop_stop_words: true}
      "Pros and Cons dev, negative":
        published: [[[litt, 65], [dårlig, 25], [mangle, 22], [svak, 22], [begrenset, 17], [tung, 12], [dyr, 9], [vanskelig, 9], [kort, 9], [kostbar, 8]]]
        experiment: {potts_of: [norec-1.0, pros-and-cons], hits_in: pros-and-cons, side: negative, drop_stop_words: true}
      "NoReC± dev, positive":
        published: [[[lese, 146], [bra, 86], [fin, 79], [humor, 62], [bygge, 59], [overraske, 50], [familie, 50], [flott, 48], [fantastisk, 47], [grei, 47]]]
        experiment: {potts_of: [norec-1.0, pros-and-cons], hits_in: norec-1.0, side: positive, drop_stop_words: true}
      "NoReC± dev, negative":
        published: [[[film, 581], [litt, 281], [igjen, 205], [finne, 180], [heller, 127], [dårlig, 116], [grunn, 111], [begynne, 97], [vanskelig, 93], [egentlig, 90]]]
        experiment: {potts_of: [norec-1.0, pros-and-cons], hits_in: norec-1.0, side: negative, drop_stop_words: true}

  "6.2":
    title: The most frequent hits of the skip-gram expansions
    note: >-
      The thesis prints one table, and its caption gives the one word in which the fine-tuned
      lexicon differs. A word on both sides scores 0, and ours leaves it out.
    columns: [Hits]
    rows:
      "Not fine-tuned, Pros and Cons dev, positive":
        published: [[[god, 271], [enkel, 61], [bra, 43], [fin, 33], [svak, 22], [flott, 17], [praktisk, 16], [spesiell, 16], [solid, 14], [elegant, 11]]]
        experiment: {vectors: news-skipgram-100, hits_in: pros-and-cons, side: positive}
      "Not fine-tuned, Pros and Cons dev, negative":
        published: [[[ikke, 130], [dårlig, 25], [svak, 22], [så, 12], [tung, 12], [billig, 10], [tøff, 9], [dyr, 9], [vanskelig, 9], [kostbar, 8]]]
        experiment: {vectors: news-skipgram-100, hits_in: pros-and-cons, side: negative}
      "Not fine-tuned, NoReC± dev, positive":
        published: [[[god, 989], [også, 703], [slik, 249], [nok, 223], [enkel, 135], [bra, 102], [imponere, 99], [vakker, 94], [spesiell, 91], [sterk, 83]]]
        experiment: {vectors: news-skipgram-100, hits_in: norec-1.0, side: positive}
      "Not fine-tuned, NoReC± dev, negative":
        published: [[[ikke, 1644], [så, 978], [gammel, 156], [kanskje, 149], [dårlig, 116], [vite, 107], [akkurat, 97], [vanskelig, 93], [egentlig, 90], [morsom, 86]]]
        experiment: {vectors: news-skipgram-100, hits_in: norec-1.0, side: negative}
      "Fine-tuned, Pros and Cons dev, positive":
        published: [[[god, 271], [enkel, 61], [bra, 43], [fin, 33], [svak, 22], [flott, 17], [praktisk, 16], [spesiell, 16], [solid, 14], [elegant, 11]]]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, hits_in: pros-and-cons, side: positive}
      "Fine-tuned, Pros and Cons dev, negative":
        published: [[[ikke, 130], [dårlig, 25], [svak, 22], [så, 12], [tung, 12], [billig, 10], [tøff, 9], [dyr, 9], [vanskelig, 9], [kostbar, 8]]]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, hits_in: pros-and-cons, side: negative}
      "Fine-tuned, NoReC± dev, positive":
        published: [[[god, 989], [også, 703], [slik, 249], [nok, 223], [enkel, 135], [bra, 102], [imponere, 99], [vakker, 94], [spesiell, 91], [sterk, 83]]]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, hits_in: norec-1.0, side: positive}
      "Fine-tuned, NoReC± dev, negative":
        published: [[[ikke, 1644], [gammel, 156], [kanskje, 149], [dårlig, 116], [vite, 107], [akkurat, 97], [vanskelig, 93], [egentlig, 90], [morsom, 86], [mulig, 81]]]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, hits_in: norec-1.0, side: negative}

  "6.3":
    title: The most frequent hits of the retrofit lexicon
    columns: [Hits]
    rows:
      "Pros and Cons dev, positive":
        published: [[[god, 271], [enkel, 61], [bra, 43], [fin, 33], [komfortabel, 27], [flott, 17], [behagelig, 16], [romslig, 16], [praktisk, 16], [solid, 14]]]
        experiment: {vectors: content-cbow, retrofitted: true, hits_in: pros-and-cons, side: positive}
      "Pros and Cons dev, negative":
        published: [[[dårlig, 25], [svak, 22], [like, 16], [om, 16], [burde, 13], [ville, 12], [tung, 12], [skulle, 12], [dyr, 9], [vanskelig, 9]]]
        experiment: {vectors: content-cbow, retrofitted: true, hits_in: pros-and-cons, side: negative}
      "NoReC± dev, positive":
        published: [[[god, 989], [enkel, 135], [faktisk, 106], [bra, 102], [imponere, 99], [vanlig, 94], [vakker, 94], [morsom, 86], [sterk, 83], [fin, 79]]]
        experiment: {vectors: content-cbow, retrofitted: true, hits_in: norec-1.0, side: positive}
      "NoReC± dev, negative":
        published: [[[om, 1335], [skulle, 557], [man, 495], [ville, 441], [måtte, 380], [like, 235], [samme, 201], [gammel, 156], [mens, 136], [tidlig, 135]]]
        experiment: {vectors: content-cbow, retrofitted: true, hits_in: norec-1.0, side: negative}

  "6.4":
    title: The final evaluation
    note: >-
      The thesis's table has the first four rows, and its section 6.1.1 the figures without stop
      words. A guarded expansion is NorLex's default, which keeps function words, names and antonyms
      out. Table 4.4 gives the second lexicon 1,639 words.
    columns: [Size, NoReC± dev, NoReC± test, Pros and Cons dev, Pros and Cons test]
    shown: [Size, NoReC± dev, NoReC± test, Pros and Cons dev, Pros and Cons test, Polarity file dev, Polarity file test]
    rows:
      Potts lexicon:
        published: [1357, 73.9, 72.18, 79.84, 83.68]
        experiment: {potts_of: [norec-1.0, pros-and-cons], drop_stop_words: true}
      Lexicon from embeddings:
        published: [1888, 70.83, 69.89, 77.2, 78.83]
        experiment: {vectors: news-skipgram-100}
      CNN fine-tuned lexicon:
        published: [1888, 71.92, 72.64, 76.81, 78.64]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0}
      Retrofit lexicon:
        published: [1996, 64.47, 64.82, 76.0, 77.47]
        experiment: {vectors: content-cbow, retrofitted: true}
      "Embeddings, without stop words":
        published: [null, 64.47, null, 69.67, null]
        experiment: {vectors: news-skipgram-100, drop_stop_words: true}
      "Fine-tuned, without stop words":
        published: [null, 66.44, null, 69.47, null]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, drop_stop_words: true}
      "Retrofit, without stop words":
        published: [null, 66.0, null, 75.23, null]
        experiment: {vectors: content-cbow, retrofitted: true, drop_stop_words: true}
      "Embeddings, guarded":
        published: [null, null, null, null, null]
        experiment: {vectors: news-skipgram-100, guarded: true}
      "Fine-tuned, guarded":
        published: [null, null, null, null, null]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-1.0, guarded: true}
      "Retrofit, guarded":
        published: [null, null, null, null, null]
        experiment: {vectors: content-cbow, retrofitted: true, guarded: true}
      CNN fine-tuned on the polarity file:
        published: [null, null, null, null, null]
        experiment: {vectors: news-skipgram-100, tuning: unfreezing, tuned_on: norec-polarity}

  "liu-3":
    title: Classifiers on all features
    columns: [Full corpus, Simplified corpus]
    rows:
      NB:
        published: [0.7439, 0.8428]
        experiment: {classifier: nb}
      LR:
        published: [0.8333, 0.9257]
        experiment: {classifier: lr}
      SVM:
        published: [0.8372, 0.9296]
        experiment: {classifier: svm}
      NN:
        published: [0.8159, 0.9251]
        experiment: {classifier: mlp}

  "liu-4":
    title: Features on the full corpus
    note: >-
      Ratings 1–3 are negative, and 4–6 positive.
    columns: [NB, LR, SVM, NN]
    rows:
      TF-IDF:
        published: [0.7346, 0.8232, 0.831, 0.7982]
        experiment: {features: tfidf, labels: all}
      SV:
        published: [0.6757, 0.7365, 0.7363, 0.6734]
        experiment: {features: sv, labels: all}
      SS:
        published: [0.5906, 0.6207, 0.6223, 0.6184]
        experiment: {features: ss, labels: all}
      TF-IDF + SV:
        published: [0.744, 0.8298, 0.8348, 0.8027]
        experiment: {features: tfidf+sv, labels: all}
      TF-IDF + SS:
        published: [0.7356, 0.8269, 0.834, 0.781]
        experiment: {features: tfidf+ss, labels: all}
      SV + SS:
        published: [0.6752, 0.7423, 0.7428, 0.6693]
        experiment: {features: sv+ss, labels: all}
      TF-IDF + SV + SS:
        published: [0.7439, 0.8333, 0.8372, 0.8159]
        experiment: {labels: all}

  "liu-5":
    title: Features on the simplified corpus
    note: >-
      Ratings 1–2 are negative, and 5–6 positive. The SVM's 0.7292 on SV + SS is as printed, though
      it is far below its 0.8147 on SV alone.
    columns: [NB, LR, SVM, NN]
    rows:
      TF-IDF:
        published: [0.8399, 0.9176, 0.9251, 0.9143]
        experiment: {features: tfidf, labels: clear}
      SV:
        published: [0.7673, 0.8145, 0.8147, 0.7856]
        experiment: {features: sv, labels: clear}
      SS:
        published: [0.6698, 0.7182, 0.7177, 0.7237]
        experiment: {features: ss, labels: clear}
      TF-IDF + SV:
        published: [0.8438, 0.9198, 0.9247, 0.9176]
        experiment: {features: tfidf+sv, labels: clear}
      TF-IDF + SS:
        published: [0.8398, 0.9229, 0.9305, 0.9093]
        experiment: {features: tfidf+ss, labels: clear}
      SV + SS:
        published: [0.7691, 0.8299, 0.7292, 0.7904]
        experiment: {features: sv+ss, labels: clear}
      TF-IDF + SV + SS:
        published: [0.8428, 0.9257, 0.9296, 0.9251]
        experiment: {labels: clear}
