import '../ui/styles'
