module bowling

go 1.19
