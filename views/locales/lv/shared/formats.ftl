credit-rule = Atkritusi spēle skaitās neizšķirta: abi spēlētāji saņem kompensāciju { $level }.
parting = { $winner } un { $loser } dalīja vietu, un godalgu izšķīra { $step }.
parting-in-category = { $winner } un { $loser } dala vietu, un godalgu kategorijā “{ $category }” izšķīra { $step }.
parted-by-wins = uzvaru un zaudējumu starpība
parted-by-difference = kauliņu vai setu starpība
parted-by-lot = loze
