add_executable(refract-grades EXCLUDE_FROM_ALL grades.cpp)
target_link_libraries(refract-grades PRIVATE refract_search fmt::fmt)
refract_configure(refract-grades)
