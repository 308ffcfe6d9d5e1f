# The parser takes no English word for a typing slip. It knows those of SCOWL, which are compiled in so that every
# machine reads a line alike.
set(english_words "")
foreach(spelling american british)
    find_file(FOGWALK_WORDS_${spelling} ${spelling}-english PATHS /usr/share/dict NO_CMAKE_FIND_ROOT_PATH REQUIRED
        DOC "SCOWL's list of size 50, one word to a line")
    # Names and possessives are left out.
    file(STRINGS ${FOGWALK_WORDS_${spelling}} words ENCODING UTF-8 REGEX "^([a-z]+|I)('(t|m|d|re|ve|ll))?$")
    list(APPEND english_words ${words})
endforeach()
string(REPLACE "'" "" english_words "${english_words}")
string(TOLOWER "${english_words}" english_words)
list(REMOVE_DUPLICATES english_words)
list(SORT english_words)
list(JOIN english_words " " english_words)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/EnglishWords.inc CONTENT "\" ${english_words} \"\n")
